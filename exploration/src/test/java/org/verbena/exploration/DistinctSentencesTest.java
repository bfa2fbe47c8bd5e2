package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.exploration.World.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.verbena.english.Words;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.tree.QueryTree.Position;

/** Random trees over terms whose names and phrases were chosen to be confused. */
class DistinctSentencesTest {
    private static final World WORLD = World.of(
            """
            :Poet rdfs:subClassOf :Person . :Film a owl:Class . :Movie a owl:Class ; rdfs:label "films" .
            :Language a owl:Class . :Review a owl:Class . :ShortReview a owl:Class .
            :Rectangular a owl:Class . :RectangularFilm a owl:Class .
            :mayor rdfs:range :Person . :chief rdfs:label "leader" . :head rdfs:label "leader" .
            :dublin1 rdfs:label "Dublin" . :dublin2 rdfs:label "Dublin" . :paris rdfs:label "Paris" .
            """,
            "birthPlace: was born in",
            "origin: was born in|comes from",
            "home: comes from",
            "mayor: ^is the mayor of",
            "chief: ^is the mayor of",
            "head: has a mayor of",
            "uses: uses",
            "language: uses the language",
            "reviews: is a review of",
            "summary: is a short review of",
            "resident: ^lives in");
    private static final List<String> CLASSES =
            Words.split("Poet Person Film Movie Language Review ShortReview Rectangular RectangularFilm");
    private static final List<String> PROPERTIES =
            Words.split("birthPlace origin home mayor chief head uses language reviews summary resident");
    private static final List<String> ENTITIES = Words.split("dublin1 dublin2 paris");

    @Property(tries = 4, seed = "3")
    void treesThatDifferInTheirTermsNeverShareASentence(@ForAll Random random) {
        assertDistinct(() -> tree(random, CLASSES, PROPERTIES, 1 + random.nextInt(2), true));
    }

    /** With few terms and many nodes, most trees differ only in where a clause is attached. */
    @Property(tries = 12, seed = "4")
    void treesThatDifferInTheirShapeNeverShareASentence(@ForAll Random random) {
        List<String> classes = List.of(pick(random, CLASSES));
        List<String> properties = List.of(pick(random, PROPERTIES), pick(random, PROPERTIES));
        assertDistinct(() -> tree(random, classes, properties, 3 + random.nextInt(5), false));
    }

    private static void assertDistinct(Supplier<QueryTree> trees) {
        Map<String, String> meanings = new HashMap<>();
        for (int i = 0; i < 1500; i++) {
            QueryTree tree = trees.get();
            String text = WORLD.text(tree);
            assertThat(meanings.computeIfAbsent(text, each -> meaning(tree)))
                    .as(text)
                    .isEqualTo(meaning(tree));
        }
    }

    /** The same for trees that differ only in their order, or in a concept that another implies. */
    private static String meaning(QueryTree tree) {
        return tree.value() + " " + WORLD.vocabulary().mostSpecific(tree.concepts()) + " "
                + tree.edges().stream()
                        .map(edge -> edge.property() + meaning(edge.target()))
                        .sorted()
                        .toList();
    }

    private static QueryTree tree(
            Random random, List<String> classes, List<String> properties, int size, boolean varied) {
        QueryTree tree = node(random, classes, varied);
        while (tree.size() < size) {
            Position at = tree.at(random.nextInt(tree.size()));
            QueryTree target = varied && random.nextInt(4) == 0
                    ? QueryTree.fixedTo(term(pick(random, ENTITIES)))
                    : node(random, classes, varied);
            tree = tree.replace(at.number(), at.node().plus(new Edge(term(pick(random, properties)), target)));
        }
        return tree;
    }

    private static QueryTree node(Random random, List<String> classes, boolean varied) {
        int concepts = varied ? random.nextInt(5) / 2 : Math.min(1, random.nextInt(4));
        return QueryTree.of(Stream.generate(() -> term(pick(random, classes)))
                .limit(concepts)
                .toList());
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
