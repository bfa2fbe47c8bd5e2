package org.verbena.store.loading;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.loading.StatementSet.Hash;

/** Blank-node structures that were loaded earlier. Each can be claimed once, by one that was just read and equals it. */
final class KnownStructures {
    /** Enough to tell a rare pattern from a common one. */
    private static final int MAX_MATCHES_COUNTED = 100;

    private final DatasetGraph dataset;
    private final Map<Hash, Deque<BlankStructure>> unclaimed = new HashMap<>();
    private final Set<Node> visited = new HashSet<>();
    private final Map<Quad, Long> matches = new HashMap<>();
    private final Set<Quad> searched = new HashSet<>();

    /** @param recorded the structures of the file's earlier version, whether or not the dataset still has them */
    KnownStructures(DatasetGraph dataset, List<BlankStructure> recorded) {
        this.dataset = dataset;
        for (BlankStructure structure : recorded) {
            structure.quads().stream().flatMap(BlankStructure::blankNodes).forEach(visited::add);
            offer(structure);
        }
    }

    /** Claims a structure among those that are known so far. */
    Optional<BlankStructure> claim(BlankStructure wanted) {
        return unclaimed.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(unclaimed.get(wanted.signature())).map(Deque::poll);
    }

    /** Claims a structure of the dataset, reading only the parts of it that could match. */
    Optional<BlankStructure> claimInDataset(BlankStructure wanted) {
        wanted.quads().stream()
                .map(KnownStructures::pattern)
                .min(Comparator.comparing(pattern -> matches.computeIfAbsent(pattern, this::count)))
                .filter(searched::add)
                .ifPresent(this::gather);
        return claim(wanted);
    }

    private void offer(BlankStructure structure) {
        unclaimed
                .computeIfAbsent(structure.signature(), signature -> new ArrayDeque<>(1))
                .add(structure);
    }

    private static Quad pattern(Quad quad) {
        return Quad.create(
                anyIfBlank(quad.getGraph()),
                anyIfBlank(quad.getSubject()),
                quad.getPredicate(),
                anyIfBlank(quad.getObject()));
    }

    private static Node anyIfBlank(Node term) {
        return BlankStructure.hasBlankNode(term) ? Node.ANY : term;
    }

    private long count(Quad pattern) {
        return dataset.stream(pattern.getGraph(), pattern.getSubject(), pattern.getPredicate(), pattern.getObject())
                .limit(MAX_MATCHES_COUNTED)
                .count();
    }

    private void gather(Quad pattern) {
        dataset.find(pattern)
                .forEachRemaining(quad -> BlankStructure.blankNodes(quad)
                        .filter(node -> !visited.contains(node))
                        .map(node -> BlankStructure.around(node, this::touching, visited))
                        .filter(held -> !held.quads().isEmpty())
                        .forEach(this::offer));
    }

    /** No index finds a blank node inside a triple term. */
    private List<Quad> touching(Node node) {
        return Stream.of(
                        dataset.stream(node, Node.ANY, Node.ANY, Node.ANY),
                        dataset.stream(Node.ANY, node, Node.ANY, Node.ANY),
                        dataset.stream(Node.ANY, Node.ANY, Node.ANY, node))
                .flatMap(quads -> quads)
                .toList();
    }
}
