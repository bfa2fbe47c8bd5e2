package org.verbena.exploration.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/**
 * A query, or a part of one: something of all the concepts that has all the edges. A node with a value stands for just
 * that entity or literal, and has nothing else.
 */
public record QueryTree(List<Node> concepts, @Nullable Node value, List<Edge> edges) {
    public static final int MAX_DEPTH = 12;
    public static final int MAX_NODES = 64;
    public static final int MAX_CONCEPTS = 16;

    public static final QueryTree SOMETHING = of(List.of());

    /** A relation, and what is at its other end. */
    public record Edge(Node property, QueryTree target) {}

    /** A node's place in a tree. Nodes are numbered from 0, each before those below it. */
    public record Position(
            int number, QueryTree node, @Nullable Node incoming, int parent, int depth) {}

    public QueryTree {
        concepts = concepts.stream().distinct().toList();
        edges = List.copyOf(edges);
        if (value != null && !(concepts.isEmpty() && edges.isEmpty())) {
            throw new VerbenaException("A node that is fixed to a value takes no concepts or relations.");
        }
        if (concepts.size() > MAX_CONCEPTS) {
            throw new VerbenaException("A node may have at most " + MAX_CONCEPTS + " concepts.");
        }
        if (size(edges) > MAX_NODES) {
            throw tooLarge();
        }
        if (depth(edges) > MAX_DEPTH) {
            throw tooDeep();
        }
    }

    public static QueryTree of(List<Node> concepts) {
        return new QueryTree(concepts, null, List.of());
    }

    public static QueryTree fixedTo(Node value) {
        return new QueryTree(List.of(), value, List.of());
    }

    static VerbenaException tooLarge() {
        return new VerbenaException("A query may have at most " + MAX_NODES + " nodes.");
    }

    static VerbenaException tooDeep() {
        return new VerbenaException("A query may be at most " + MAX_DEPTH + " relations deep.");
    }

    public int size() {
        return size(edges);
    }

    public List<Position> positions() {
        List<Position> positions = new ArrayList<>();
        collect(null, -1, 0, positions);
        return positions;
    }

    public Position at(int number) {
        List<Position> positions = positions();
        if (number < 0 || number >= positions.size()) {
            throw new VerbenaException(
                    "The query has no node " + number + "; its nodes are 0 to " + (positions.size() - 1) + ".");
        }
        return positions.get(number);
    }

    public QueryTree withConcepts(List<Node> others) {
        return new QueryTree(others, value, edges);
    }

    public QueryTree plus(Node concept) {
        return withConcepts(Stream.concat(concepts.stream(), Stream.of(concept)).toList());
    }

    public QueryTree plus(Edge edge) {
        return new QueryTree(
                concepts, value, Stream.concat(edges.stream(), Stream.of(edge)).toList());
    }

    /** This tree with another node in the place of one, or, for null, without that node and its edge. */
    public QueryTree replace(int number, @Nullable QueryTree replacement) {
        if (number == 0) {
            return replacement == null ? SOMETHING : replacement;
        }
        List<Edge> kept = new ArrayList<>();
        int first = 1;
        for (Edge edge : edges) {
            int size = edge.target().size();
            if (number < first || number >= first + size) {
                kept.add(edge);
            } else if (number > first || replacement != null) {
                kept.add(new Edge(edge.property(), edge.target().replace(number - first, replacement)));
            }
            first += size;
        }
        return new QueryTree(concepts, value, kept);
    }

    private void collect(@Nullable Node incoming, int parent, int depth, List<Position> positions) {
        int number = positions.size();
        positions.add(new Position(number, this, incoming, parent, depth));
        edges.forEach(edge -> edge.target().collect(edge.property(), number, depth + 1, positions));
    }

    private static int size(List<Edge> edges) {
        return 1 + edges.stream().mapToInt(edge -> edge.target().size()).sum();
    }

    private static int depth(List<Edge> edges) {
        return edges.stream()
                .mapToInt(edge -> 1 + depth(edge.target().edges()))
                .max()
                .orElse(0);
    }
}
