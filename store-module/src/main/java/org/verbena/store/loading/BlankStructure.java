package org.verbena.store.loading;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.verbena.store.loading.StatementSet.Hash;

/** The statements that blank nodes join into one piece, such as an OWL restriction with the axiom that uses it. */
record BlankStructure(List<Quad> quads) {
    /** How many statements away a difference still tells two blank nodes apart. */
    private static final int MOST_ROUNDS = 12;

    /** Splits statements with blank nodes into structures. Each keeps its statements in the order given. */
    static List<BlankStructure> allIn(Collection<Quad> quads) {
        Map<Node, List<Quad>> touching = byBlankNode(quads);
        Map<Quad, Integer> places = new HashMap<>();
        quads.forEach(quad -> places.putIfAbsent(quad, places.size()));
        Set<Node> visited = new HashSet<>();
        List<BlankStructure> structures = new ArrayList<>();
        for (Node node : touching.keySet()) {
            if (!visited.contains(node)) {
                structures.add(new BlankStructure(
                        around(node, each -> touching.getOrDefault(each, List.of()), visited).quads.stream()
                                .sorted(Comparator.comparing(places::get))
                                .toList()));
            }
        }
        return structures;
    }

    /** The structure around a blank node, breadth first. Its blank nodes are added to {@code visited}. */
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
        return new BlankStructure(List.copyOf(quads));
    }

    static boolean hasBlankNode(Quad quad) {
        return hasBlankNode(quad.getGraph()) || hasBlankNode(quad.getSubject()) || hasBlankNode(quad.getObject());
    }

    static boolean hasBlankNode(Node term) {
        return term.isBlank()
                || (term.isTripleTerm() && blankNodes(term).findAny().isPresent());
    }

    /** Those that name the graph or lie inside a triple term too. */
    static Stream<Node> blankNodes(Quad quad) {
        return Stream.of(quad.getGraph(), quad.getSubject(), quad.getObject()).flatMap(BlankStructure::blankNodes);
    }

    boolean isOwl() {
        return quads.stream().anyMatch(quad -> quad.getPredicate().getURI().startsWith(OWL2.NS));
    }

    /**
     * A hash of the statements, with the blank nodes numbered along a walk that does not depend on their labels.
     * Structures with one signature differ only in their blank nodes. The converse can fail, but only if nodes that
     * look alike from nearby are also written in another order. A full test of isomorphism can take exponential time.
     */
    Hash signature() {
        Map<Quad, Long> colours = colours();
        List<Quad> sorted =
                quads.stream().sorted(Comparator.comparing(colours::get)).toList();
        Map<Long, Integer> uses = new HashMap<>();
        colours.values().forEach(colour -> uses.merge(colour, 1, Integer::sum));
        Quad rarest = Collections.min(sorted, Comparator.comparing(quad -> uses.get(colours.get(quad))));
        Map<Node, List<Quad>> touching = byBlankNode(sorted);
        Node start = blankNodes(rarest).findFirst().orElseThrow();

        Map<String, String> numbers = new HashMap<>();
        StringBuilder text = new StringBuilder();
        for (Quad quad : around(start, node -> touching.getOrDefault(node, List.of()), new HashSet<>()).quads) {
            Hash hash = StatementSet.hash(quad, label -> numbers.computeIfAbsent(label, each -> "" + numbers.size()));
            text.append(hash.high()).append(' ').append(hash.low()).append(' ');
        }
        return Hash.of(text);
    }

    /** Colour refinement: each round, a statement's colour takes in those of the statements that share its nodes. */
    private Map<Quad, Long> colours() {
        List<List<Node>> nodes =
                quads.stream().map(quad -> blankNodes(quad).toList()).toList();
        long[] colours = quads.stream()
                .mapToLong(quad -> StatementSet.hash(quad, label -> "").high())
                .toArray();
        long distinct = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            long now = Arrays.stream(colours).distinct().count();
            if (now == distinct || now == colours.length) {
                break;
            }
            distinct = now;
            Map<Node, Long> sums = new HashMap<>();
            for (int i = 0; i < colours.length; i++) {
                for (int place = 0; place < nodes.get(i).size(); place++) {
                    sums.merge(nodes.get(i).get(place), HashCommon.murmurHash3(colours[i] + place), Long::sum);
                }
            }
            for (int i = 0; i < colours.length; i++) {
                for (Node node : nodes.get(i)) {
                    colours[i] = HashCommon.murmurHash3(colours[i]) + Objects.requireNonNull(sums.get(node));
                }
            }
        }
        Map<Quad, Long> byQuad = new HashMap<>();
        for (int i = 0; i < colours.length; i++) {
            byQuad.put(quads.get(i), colours[i]);
        }
        return byQuad;
    }

    private static Stream<Node> blankNodes(Node term) {
        if (!term.isTripleTerm()) {
            return term.isBlank() ? Stream.of(term) : Stream.empty();
        }
        Triple triple = term.getTriple();
        return Stream.concat(blankNodes(triple.getSubject()), blankNodes(triple.getObject()));
    }

    private static Map<Node, List<Quad>> byBlankNode(Collection<Quad> quads) {
        Map<Node, List<Quad>> touching = new LinkedHashMap<>();
        for (Quad quad : quads) {
            blankNodes(quad)
                    .forEach(node -> touching.computeIfAbsent(node, each -> new ArrayList<>())
                            .add(quad));
        }
        return touching;
    }
}
