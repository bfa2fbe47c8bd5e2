package org.verbena.training.embedding;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.training.embedding.EmbeddingData.Fact;
import org.verbena.training.embedding.EmbeddingData.Mined;

/** The properties under training, numbered in the order of their IRIs. */
final class PropertyRows {
    private final List<Node> nodes;
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final int[][] bags;

    PropertyRows(EmbeddingData data, Symbols symbols) {
        nodes = Stream.of(
                        data.wordings().keySet().stream(),
                        data.facts().stream().map(Fact::property),
                        data.mined().stream().map(Mined::property))
                .flatMap(properties -> properties)
                .distinct()
                .sorted(Comparator.comparing(Node::toString))
                .toList();
        IntStream.range(0, nodes.size()).forEach(number -> numbers.put(nodes.get(number), number));
        bags = nodes.stream()
                .map(node -> Symbols.union(
                        new int[] {symbols.row(node)},
                        symbols.nameBag(data.names().getOrDefault(node, ""))))
                .toArray(int[][]::new);
    }

    List<Node> nodes() {
        return nodes;
    }

    /** -1 for a property that is not under training. */
    int number(Node property) {
        return numbers.getOrDefault(property, -1);
    }

    /** The property's row of K, then the rows of its name, through which it shares in what the thesaurus teaches. */
    int[] bag(int number) {
        return bags[number];
    }

    int any(SplittableRandom random) {
        return random.nextInt(bags.length);
    }
}
