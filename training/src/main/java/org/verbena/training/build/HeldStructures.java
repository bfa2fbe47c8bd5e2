package org.verbena.training.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;

/** Finds the blank-node structures that a dataset already holds, reading only the parts of it that could match. */
final class HeldStructures {
    /** Enough to tell a rare pattern from a common one. */
    private static final int COUNTED = 100;

    private final DatasetGraph dataset;
    private final Map<Quad, Long> matches = new HashMap<>();
    private final Set<Quad> searched = new HashSet<>();
    private final Set<Node> visited = new HashSet<>();
    private final Map<Long, List<BlankStructure>> unclaimed = new HashMap<>();

    HeldStructures(DatasetGraph dataset) {
        this.dataset = dataset;
    }

    /** Whether the dataset holds a copy that no earlier call has claimed. */
    boolean claim(BlankStructure wanted) {
        wanted.quads().stream()
                .map(BlankStructure::pattern)
                .filter(pattern ->
                        pattern.getSubject().isConcrete() || pattern.getObject().isConcrete())
                .min(Comparator.comparing(pattern -> matches.computeIfAbsent(pattern, this::count)))
                .filter(searched::add)
                .ifPresent(this::gather);
        List<BlankStructure> alike = unclaimed.getOrDefault(wanted.shape(), List.of());
        for (int i = alike.size() - 1; i >= 0; i--) {
            if (alike.get(i).isSameAs(wanted)) {
                alike.remove(i);
                return true;
            }
        }
        return false;
    }

    private long count(Quad pattern) {
        return dataset.stream(pattern.getGraph(), pattern.getSubject(), pattern.getPredicate(), pattern.getObject())
                .limit(COUNTED)
                .count();
    }

    private void gather(Quad pattern) {
        dataset.find(pattern)
                .forEachRemaining(quad -> BlankStructure.blankNodes(quad)
                        .filter(node -> !visited.contains(node))
                        .forEach(node -> {
                            BlankStructure held = BlankStructure.around(node, this::touching, visited);
                            unclaimed
                                    .computeIfAbsent(held.shape(), shape -> new ArrayList<>())
                                    .add(held);
                        }));
    }

    private List<Quad> touching(Node node) {
        return Stream.concat(
                        dataset.stream(Node.ANY, node, Node.ANY, Node.ANY),
                        dataset.stream(Node.ANY, Node.ANY, Node.ANY, node))
                .toList();
    }
}
