package org.verbena.core.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.BURIED_AT;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.CAPITAL_OF;
import static org.verbena.core.lemon.TestLexicon.DEATH_PLACE;
import static org.verbena.core.lemon.TestLexicon.DIE_IN;
import static org.verbena.core.lemon.TestLexicon.FOUNDED_BY;
import static org.verbena.core.lemon.TestLexicon.FOUNDER;
import static org.verbena.core.lemon.TestLexicon.PAST;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;
import static org.verbena.core.lemon.TestLexicon.VENUE;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.vocabulary.RDFS;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.Lex;
import org.verbena.store.VerbenaException;

class CuratorTest {
    private TestLexicon lexicon;
    private Curator curator;

    @BeforeEach
    void publish(@TempDir Path folder) {
        lexicon = new TestLexicon(folder, SAMPLE);
        curator = lexicon.curator();
    }

    @Test
    void eachKindOfDecisionShowsAtOnce() {
        curator.accept(DEATH_PLACE, BURIED_AT, PAST);
        assertThat(said(DEATH_PLACE)).containsExactly("{s} was buried at {o} 1.0", "{s} died in {o} 0.9");
        curator.reject(DEATH_PLACE, DIE_IN, PAST);
        assertThat(said(DEATH_PLACE)).containsExactly("{s} was buried at {o} 1.0");
        curator.reverse(FOUNDER, FOUNDED_BY, PAST);
        assertThat(said(FOUNDER)).containsExactly("{s} founded {o} 1.0");
        curator.add(CAPITAL, "is governed from", Direction.FORWARD);
        assertThat(said(CAPITAL)).startsWith("{s} is governed from {o} 1.0");
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
    }

    @Test
    void decisionsSurviveARebuildThatReadsThePhraseDifferently() {
        curator.reject(DEATH_PLACE, DIE_IN, PAST);
        curator.accept(DEATH_PLACE, BURIED_AT, PAST);
        Set<Triple> decided = lexicon.graph(Lex.CURATION_GRAPH);
        Phrase asNoun = new Phrase(Frame.NOUN_PP, "die", "in", Direction.FORWARD);

        lexicon.build(List.of(TestLexicon.sense(DEATH_PLACE, asNoun, 0.9)), Map.of("base", "urn:other:"));

        assertThat(said(DEATH_PLACE)).containsExactly("{s} was buried at {o} 1.0");
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(decided);
    }

    @Test
    void undoingEitherHalfOfAReversalUndoesBoth() {
        curator.accept(CAPITAL, CAPITAL_OF, Usage.PLAIN);
        for (Phrase half : List.of(CAPITAL_OF, CAPITAL_OF.reversed())) {
            curator.reverse(CAPITAL, CAPITAL_OF, Usage.PLAIN);
            curator.undo(CAPITAL, half);
            assertThat(decisions()).containsExactly(new Decision(CAPITAL, CAPITAL_OF, Usage.PLAIN, Verdict.ACCEPTED));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void anyEditsKeepTheGraphEqualToTheLexiconAndUndoRetracesThem(long seed) {
        record Step(Node property, Phrase phrase, Set<Triple> decidedBefore, Set<Triple> publishedBefore) {}
        Random random = new Random(seed);
        Deque<Step> steps = new ArrayDeque<>();
        for (int i = 0; i < 25; i++) {
            Node property = List.of(DEATH_PLACE, FOUNDER, VENUE, TestLexicon.term("notInTheData"))
                    .get(random.nextInt(4));
            Phrase listed = SAMPLE.get(random.nextInt(4)).phrase();
            Phrase phrase = random.nextBoolean() ? listed : listed.reversed();
            Step step = new Step(property, phrase, lexicon.graph(Lex.CURATION_GRAPH), lexicon.published());
            switch (random.nextInt(3)) {
                case 0 -> curator.accept(property, phrase, PAST);
                case 1 -> curator.reject(property, phrase, PAST);
                default -> curator.reverse(property, phrase, PAST);
            }
            assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
            if (!lexicon.graph(Lex.CURATION_GRAPH).equals(step.decidedBefore())) {
                steps.push(step);
            }
        }
        assertThat(steps).hasSizeGreaterThan(15);
        for (Step step : steps) {
            curator.undo(step.property(), step.phrase());
            assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(step.decidedBefore());
            assertThat(lexicon.published()).isEqualTo(step.publishedBefore());
        }
    }

    @Test
    void badRequestsAreRefusedAndChangeNothing() {
        List<Runnable> requests = List.of(
                () -> curator.add(CAPITAL, " ?! ", Direction.FORWARD),
                () -> curator.add(CAPITAL, "x".repeat(Curator.LONGEST_PHRASE + 1), Direction.FORWARD),
                () -> curator.add(RDFS.Nodes.label, "is called", Direction.FORWARD),
                () -> curator.undo(CAPITAL, CAPITAL_OF));
        requests.forEach(request -> assertThatThrownBy(request::run).isInstanceOf(VerbenaException.class));
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEmpty();
    }

    /** Stores hold this shape, so every later release must read it. */
    @Test
    void theGraphHasItsDocumentedShape() {
        curator.accept(DEATH_PLACE, DIE_IN, PAST);
        curator.reject(DEATH_PLACE, DIE_IN, PAST);
        String words = """
                lex:phrase "die in"@en ; lex:direction lex:forward ; lex:frame lex:intransitivePP ;
                lex:head "die"@en ; lex:marker "in"@en ; lex:tense lex:past ; lex:article lex:definite .
                """;
        String expected = """
                PREFIX lex: <urn:verbena:lex#>
                PREFIX : <urn:verbena:decision:915773e60dd897ec5e998a63bb551498>
                : a lex:Decision ; lex:property <http://example.org/deathPlace> ;
                  lex:verdict lex:rejected ; lex:step 2 ; lex:replaces ::1 ; WORDS
                ::1 lex:verdict lex:accepted ; lex:step 1 ; WORDS""".replace("WORDS", words);
        assertThat(lexicon.graph(Lex.CURATION_GRAPH))
                .isEqualTo(RDFParser.fromString(expected, Lang.TURTLE)
                        .toGraph()
                        .find()
                        .toSet());
    }

    @Test
    void aDecisionNeedsOnlyItsKeyAndVerdict() {
        lexicon.dataset()
                .executeWrite(() -> RDFParser.fromString("""
                        PREFIX lex: <urn:verbena:lex#>
                        GRAPH <urn:verbena:curation> {
                          [] lex:property <http://example.org/deathPlace> ; lex:phrase "die in" ;
                             lex:direction lex:forward ; lex:verdict lex:rejected ; lex:later "ignored" .
                          [] lex:property <http://example.org/deathPlace> ; lex:phrase "no verdict" .
                        }""", Lang.TRIG).parse(lexicon.dataset()));
        List<Decision> written = List.of(new Decision(DEATH_PLACE, DIE_IN, PAST, Verdict.REJECTED));
        assertThat(decisions()).isEqualTo(written);

        curator.accept(DEATH_PLACE, DIE_IN, PAST);
        assertThat(decisions()).extracting(Decision::verdict).containsExactly(Verdict.ACCEPTED);
        curator.undo(DEATH_PLACE, DIE_IN);
        assertThat(decisions()).isEqualTo(written);
    }

    private List<Decision> decisions() {
        return lexicon.read(snapshot -> Curation.of(snapshot).all());
    }

    private List<String> said(Node property) {
        return lexicon.senses(property).stream()
                .map(sense -> Templates.of(sense.phrase(), sense.usage()) + " " + sense.score())
                .toList();
    }
}
