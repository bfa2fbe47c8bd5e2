package org.verbena.training.build;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.verbena.store.tdb.Terms;

/** The statements that blank nodes join into one piece, such as an OWL restriction with the axiom that uses it. */
record BlankStructure(List<Quad> quads) {
    /** The structure around a blank node. Its blank nodes are added to {@code visited}. */
    static BlankStructure around(Node start, Function<Node, List<Quad>> touching, Set<Node> visited) {
        Set<Quad> quads = new LinkedHashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(start));
        visited.add(start);
        while (!open.isEmpty()) {
            for (Quad quad : touching.apply(open.remove())) {
                quads.add(quad);
                blankNodes(quad).filter(visited::add).forEach(open::add);
            }
        }
        return new BlankStructure(new ArrayList<>(quads));
    }

    static Stream<Node> blankNodes(Quad quad) {
        return Stream.of(quad.getSubject(), quad.getObject()).filter(Node::isBlank);
    }

    /** A statement with {@link Node#ANY} for its blank nodes. */
    static Quad pattern(Quad quad) {
        return Quad.create(
                quad.isDefaultGraph() ? Quad.defaultGraphIRI : quad.getGraph(),
                quad.getSubject().isBlank() ? Node.ANY : quad.getSubject(),
                quad.getPredicate(),
                quad.getObject().isBlank() ? Node.ANY : quad.getObject());
    }

    boolean isOwl() {
        return quads.stream().anyMatch(quad -> quad.getPredicate().getURI().startsWith(OWL2.NS));
    }

    /** Equal for structures that differ only in their blank nodes. */
    long shape() {
        return quads.stream()
                .map(BlankStructure::pattern)
                .mapToLong(quad -> HashCommon.mix(
                        (long) List.of(quad.getSubject(), quad.getPredicate(), Terms.asStored(quad.getObject()))
                                .hashCode()))
                .sum();
    }

    boolean isSameAs(BlankStructure other) {
        return asGraph().isIsomorphicWith(other.asGraph());
    }

    private Graph asGraph() {
        Graph graph = GraphMemFactory.createDefaultGraphSameTerm();
        for (Quad quad : quads) {
            Node predicateInGraph = NodeFactory.createURI(pattern(quad).getGraph() + " " + quad.getPredicate());
            graph.add(quad.getSubject(), predicateInGraph, Terms.asStored(quad.getObject()));
        }
        return graph;
    }
}
