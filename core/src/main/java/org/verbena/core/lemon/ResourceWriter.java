package org.verbena.core.lemon;

import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;

/** Writes triples about one node. */
record ResourceWriter(Node node, Consumer<Triple> out) {
    ResourceWriter a(Node type) {
        return with(RDF.Nodes.type, type);
    }

    ResourceWriter with(Node predicate, Node object) {
        out.accept(Triple.create(node, predicate, object));
        return this;
    }
}
