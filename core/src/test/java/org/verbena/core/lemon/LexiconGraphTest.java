package org.verbena.core.lemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.CAPITAL_OF;
import static org.verbena.core.lemon.TestLexicon.DEATH_PLACE;
import static org.verbena.core.lemon.TestLexicon.DIE_IN;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.core.curation.Curator;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.store.Progress;
import org.verbena.store.dataset.LexicalData;

class LexiconGraphTest {
    @TempDir
    private Path folder;

    @Test
    void aRebuildLeavesNothingOfTheOldLexicon() {
        TestLexicon lexicon = new TestLexicon(folder, SAMPLE);
        Map<String, String> manifest = Map.of("base", "https://example.org/words#");
        lexicon.build(SAMPLE.subList(0, 3), manifest);

        assertThat(lexicon.published())
                .isEqualTo(new TestLexicon(folder, SAMPLE.subList(0, 3), manifest).published())
                .allMatch(triple -> triple.getSubject().getURI().startsWith("https://example.org/words#"));
        assertThat(lexicon.<String>read(snapshot -> snapshot.models().id())).isEqualTo("g2");
    }

    @Test
    void publishingAnUnchangedLexiconWritesNothing() {
        Writes writes = new Writes(new TestLexicon(folder, SAMPLE));
        writes.executeWrite(() -> LexiconGraph.publish(writes.data.snapshot(), Progress.SILENT));
        assertThat(writes.quads).isEmpty();
    }

    @Test
    void acceptingAPublishedPhraseRewritesOnlyItsConfidence() {
        Writes writes = new Writes(new TestLexicon(folder, SAMPLE));
        new Curator(writes.data).accept(DEATH_PLACE, DIE_IN, TestLexicon.PAST);
        assertThat(writes.quads)
                .filteredOn(quad -> quad.getGraph().getURI().endsWith("lexicon"))
                .extracting(quad -> quad.getObject().getLiteralValue())
                .containsExactly(0.9, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 0.1, 0.30000000000000004, 1e-4, 1.2345678901234566e-9, 1e-200, Double.MIN_VALUE})
    void aScoreComesBackFromTdb2AsItIsDumped(double score) {
        DatasetGraph dataset = new TestLexicon(folder, List.of()).dataset();
        dataset.executeWrite(() -> dataset.add(CAPITAL, CAPITAL, CAPITAL, LemonLiterals.score(score)));
        Node stored = dataset.calculateRead(
                () -> dataset.find(CAPITAL, Node.ANY, Node.ANY, Node.ANY).next().getObject());
        assertThat(stored).isEqualTo(LemonLiterals.score(score));
        assertThat(((Number) stored.getLiteralValue()).doubleValue()).isEqualTo(score);
    }

    /** Other people's data links to these, so they must never change. */
    @Test
    void irisAreFixed() {
        LemonIris iris = new TestLexicon(folder, List.of()).read(LemonIris::of);
        assertThat(iris.sense(CAPITAL, CAPITAL_OF).getURI())
                .isEqualTo("urn:verbena:lexicon:capital-capital_of-inverse-e792879f7d34");
        assertThat(iris.entry(LexicalEntry.of(DIE_IN)).getURI()).isEqualTo("urn:verbena:lexicon:die-verb-in");
    }

    @Test
    void differentThingsNeverShareAnIri() {
        LemonIris iris = new TestLexicon(folder, List.of()).read(LemonIris::of);
        List<Phrase> phrases = Stream.of("a b", "a_b", "a-b", "a.b", "A b", "首都", "市長")
                .map(head -> new Phrase(Frame.NOUN_PP, head, "of", Direction.INVERSE))
                .toList();
        Node namesake = NodeFactory.createURI("http://example.com/capital");
        assertThat(phrases.stream()
                        .flatMap(phrase -> Stream.of(
                                iris.entry(LexicalEntry.of(phrase)),
                                iris.sense(CAPITAL, phrase),
                                iris.sense(CAPITAL, phrase.reversed()),
                                iris.sense(namesake, phrase))))
                .doesNotHaveDuplicates();
    }

    private static final class Writes extends DatasetGraphWrapper {
        private final List<Quad> quads = new ArrayList<>();
        private final LexicalData data;

        Writes(TestLexicon lexicon) {
            super(lexicon.dataset());
            this.data = new LexicalData(this, lexicon.data().modelsFolder());
        }

        @Override
        public void add(Quad quad) {
            quads.add(quad);
            super.add(quad);
        }

        @Override
        public void delete(Quad quad) {
            quads.add(quad);
            super.delete(quad);
        }
    }
}
