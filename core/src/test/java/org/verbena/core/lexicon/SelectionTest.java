package org.verbena.core.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.core.lexicon.Candidate.Source;
import org.verbena.core.lexicon.Evidence.Attestation;
import org.verbena.core.lexicon.Evidence.Reason;
import org.verbena.core.lexicon.Evidence.Span;
import org.verbena.core.lexicon.PhraseRequest.Candidates;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.core.lexicon.PhraseRequest.Rank;
import org.verbena.core.lexicon.PhraseRequest.Select;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.model.ModelFile;

class SelectionTest {
    private static final Node PROPERTY = NodeFactory.createURI("urn:property");
    private static final CutOff CUT_OFF = new CutOff(0.2, 0.3);

    private static final List<Candidate> CANDIDATES = CUT_OFF.apply(List.of(
            candidate("a", 0.9, 1, 1, Source.NAME, Source.LEXICAL),
            candidate("b", 0.5, 2, 50, Source.LEXICAL, Source.EXTENSIONAL),
            candidate("c", 0.25, 10, 1, Source.EXTENSIONAL),
            candidate("d", 0.1, 3, 4, Source.EXTENSIONAL),
            candidate("e", 0.05, 4, 0)));

    @ParameterizedTest
    @CsvSource(textBlock = """
        ALL,          LEARNED, AUTO,          ab
        ALL,          LEARNED, ALL,           abcde
        NAME,         LEARNED, ALL,           a
        LEXICAL,      DOT,     ALL,           ba
        EXTENSIONAL,  DOT,     ALL,           cdb
        UNION,        DOT,     AUTO,          cdba
        INTERSECTION, DOT,     ALL,           b
        ALL,          DOT,     MEDIAN,        ced
        ALL,          DOT,     MIDRANGE,      c
        ALL,          DOT,     Q3,            ce
        ALL,          DOT,     FREQ_Q3,       bd
        ALL,          DOT,     FREQ_Q3_LIMIT, bdcea
        """)
    void eachOptionSelectsAsThePaperDoes(Candidates from, Rank rank, Select select, String expected) {
        List<Sense> senses = Selection.of(CANDIDATES, new PhraseRequest(null, OptionalInt.empty(), from, rank, select));

        assertThat(senses.stream().map(sense -> sense.phrase().head()).collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"AUTO, b", "SAME, b", "NARROWER, dc", "BROADER, e", "ANY, bdce"})
    void aFitSelectsItsPhrasesByTheirOwnProbability(Fits fits, String expected) {
        List<Fit> fit = List.of(Fit.NONE, Fit.SAME, Fit.NARROWER, Fit.NARROWER, Fit.BROADER);
        List<Candidate> fitted = IntStream.range(0, fit.size())
                .mapToObj(i -> CANDIDATES.get(i).with(CANDIDATES.get(i).sense().withFit(fit.get(i), 0.5 + i / 10.0)))
                .toList();

        assertThat(Selection.of(fitted, PhraseRequest.DEFAULT.with(fits)).stream()
                        .map(sense -> sense.phrase().head())
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void aBookReadsBackAsItWasWritten(@TempDir Path folder) {
        Path file = folder.resolve("book");
        PhraseBook.Listed page = new PhraseBook.Listed(CANDIDATES, Map.of(NodeFactory.createURI("urn:class"), 7));
        ModelFile.write(file, PhraseBook.KIND, Map.of(), PhraseBook.of(Map.of(PROPERTY, page)));

        PhraseBook read = ModelFile.open(file).read(PhraseBook.KIND);
        assertThat(read.page(PROPERTY).all()).isEqualTo(CANDIDATES);
        assertThat(read.page(PROPERTY).subjectClasses()).isEqualTo(page.subjectClasses());
    }

    private static Candidate candidate(String head, double probability, float dot, int frequency, Source... sources) {
        Evidence evidence = new Evidence(
                frequency,
                List.of(new Attestation("𠮷 " + head, "source", Span.IMPLIED, new Span(0, 2))),
                List.of(new Reason("name", 0.5)));
        Sense sense = new Sense(
                PROPERTY, new Phrase(Frame.NOUN_PP, head, "of", Direction.INVERSE), Usage.PLAIN, probability, evidence);
        return new Candidate(
                sense, Set.of(sources), dot, frequency, Map.of(NodeFactory.createURI("urn:class"), frequency));
    }
}
