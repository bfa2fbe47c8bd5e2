package org.verbena.core.lemon;

import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;

/** Writes triples about one node. */
record Subject(Node node, Consumer<Triple> out) {
    Subject a(Node type) {
        return with(RDF.Nodes.type, type);
    }

    Subject with(Node predicate, Node object) {
        out.accept(Triple.create(node, predicate, object));
        return this;
    }
}
