package org.verbena.exploration.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;

/**
 * Where the search for a tree's answers starts: at the instances of one of a node's concepts or, if {@code concept} is
 * null, at the triples of the edge that leads to the node.
 *
 * @param rows about how many rows it leads to
 */
public record Seed(Position position, @Nullable Node concept, long rows) {
    /** About how many subjects lead to one object. */
    private static final int FAN_IN = 3;

    private static final int MAX_TRIPLES_COUNTED = 300;

    /** The start that is likely to match the fewest triples; empty for "something". */
    public static Optional<Seed> of(QueryTree tree, QueryVocabulary vocabulary) {
        List<Seed> seeds = new ArrayList<>();
        for (Position position : tree.positions()) {
            for (Node concept :
                    vocabulary.taxonomy().mostSpecific(position.node().concepts())) {
                seeds.add(
                        new Seed(position, concept, vocabulary.use().count(concept) * (1 + FAN_IN * position.depth())));
            }
            Node property = position.incoming();
            if (property != null) {
                seeds.add(new Seed(
                        position, null, triples(property, position.node().value(), vocabulary) * position.depth()));
            }
        }
        return seeds.stream().min(Comparator.comparingLong(Seed::rows));
    }

    private static long triples(Node property, @Nullable Node value, QueryVocabulary vocabulary) {
        long all = vocabulary.use().count(property);
        if (value == null) {
            return all;
        }
        try (Stream<Triple> triples = Iter.asStream(vocabulary.ontology().data().find(Node.ANY, property, value))) {
            long counted = triples.limit(MAX_TRIPLES_COUNTED).count();
            return counted < MAX_TRIPLES_COUNTED ? counted : Math.max(counted, all / 10);
        }
    }
}
