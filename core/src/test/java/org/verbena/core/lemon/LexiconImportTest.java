package org.verbena.core.lemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.CAPITAL_OF;
import static org.verbena.core.lemon.TestLexicon.DEATH_PLACE;
import static org.verbena.core.lemon.TestLexicon.DIE_IN;
import static org.verbena.core.lemon.TestLexicon.EX;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.verbena.core.curation.ImportReport;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.store.Lex;
import org.verbena.store.VerbenaException;
import org.verbena.testing.SharedFiles;

class LexiconImportTest {
    @TempDir
    private Path folder;

    @Test
    void thePublishedLexiconImportsWithAReport() {
        Path published = SharedFiles.get("data/formats/lemon-dbpedia-en.nt.bz2");
        TestLexicon lexicon = new TestLexicon(folder, SAMPLE);

        ImportReport report = LexiconImport.run(lexicon.data(), published, "published.nt.bz2");

        assertThat(LexiconReader.read(published).senses().size()
                        + report.skipped().size())
                .as("each of the file's senses is used or reported")
                .isEqualTo(177);
        assertThat(report.phrases()).isEqualTo(157);
        assertThat(report.text()).contains("Could not use 17, as no frame holds both", "\"have episodes\" for <http");
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
        assertThat(lexicon.dump(Dialect.ONTOLEX, Format.TSV)
                        .lines()
                        .filter(row -> row.contains("dbpedia.org") && row.endsWith("\t1.0")))
                .hasSize(report.phrases());
    }

    @Test
    void theReportTellsWhatChanged() throws IOException {
        TestLexicon lexicon = new TestLexicon(folder, SAMPLE);
        lexicon.curator().reject(DEATH_PLACE, DIE_IN, Usage.PLAIN);
        lexicon.curator().accept(CAPITAL, CAPITAL_OF, Usage.PLAIN);

        ImportReport report = run(lexicon, """
                EX:deathPlace\tdie in\tforward
                EX:deathPlace\tdied in\tforward
                EX:capital\tcapital of\tinverse
                EX:spouse\twas married to\tforward
                EX:spouse\twed\tsideways
                """);

        assertThat(report.text()).isEqualTo("""
                mine.tsv: accepted 3 phrases for 3 properties.
                Accepted already: 1 phrase.
                Rejected until now: 1 phrase. Undo in the workbench brings a rejection back.
                Not in the store's data, but kept: 1 property.
                Could not use 1, as the direction is not 'forward' or 'inverse':
                  line 5: http://example.org/spouse wed sideways
                """);
        assertThat(lexicon.senses(TestLexicon.term("spouse")).get(0).phrase().text())
                .isEqualTo("married to");
        lexicon.curator().undo(DEATH_PLACE, DIE_IN);
        assertThat(lexicon.senses(DEATH_PLACE)).extracting(Sense::phrase).doesNotContain(DIE_IN);
    }

    @Test
    void aTableKeepsTheFrameAndTenseThatTheStoreKnows() throws IOException {
        Phrase noun = new Phrase(Frame.NOUN_PP, "work", "for", Direction.FORWARD);
        TestLexicon lexicon =
                new TestLexicon(folder, List.of(new Sense(CAPITAL, noun, TestLexicon.PAST, 0.8, Evidence.NONE)));
        run(lexicon, "EX:capital\twork for\tforward\t0.8\n");
        assertThat(lexicon.senses(CAPITAL))
                .containsExactly(new Sense(CAPITAL, noun, TestLexicon.PAST, 1, Evidence.NONE));
    }

    @ParameterizedTest
    @EnumSource
    void aMalformedPropertyIriBreaksNoDumpAndComesBack(Format format) throws IOException {
        Node malformed = TestLexicon.term("a b\u0001\"`<\uFFFC[100%]");
        TestLexicon lexicon = new TestLexicon(folder, List.of());
        lexicon.dataset().executeWrite(() -> lexicon.dataset().getDefaultGraph().add(CAPITAL, malformed, CAPITAL));
        lexicon.build(List.of(TestLexicon.sense(malformed, DIE_IN, 0.9)), Map.of());
        String dump = lexicon.dump(Dialect.ONTOLEX, format);
        assertThat(dump).contains(EX + "a%20b%01%22%60%3C%EF%BF%BC%5B100%25%5D");

        Path file = Files.writeString(folder.resolve("dump." + format.extension()), dump);
        assertThat(LexiconImport.run(lexicon.data(), file, file.toString()).unknownProperties())
                .isZero();
        assertThat(lexicon.senses(malformed)).extracting(Sense::score).containsExactly(1.0);
    }

    @Test
    void importingAgainChangesNothing() throws IOException {
        TestLexicon lexicon = new TestLexicon(folder, SAMPLE);
        String table = lexicon.dump(Dialect.ONTOLEX, Format.TSV);
        run(lexicon, table);
        Set<Triple> decided = lexicon.graph(Lex.CURATION_GRAPH);
        assertThat(run(lexicon, table).acceptedBefore()).isEqualTo(7);
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(decided);
    }

    @Test
    void aFileWithNothingToUseIsAnError() {
        TestLexicon lexicon = new TestLexicon(folder, SAMPLE);
        assertThatThrownBy(() -> run(lexicon, "EX:capital capital of inverse"))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll("mine.tsv", "three columns", "line 1");
        assertThatThrownBy(() -> run(lexicon, "")).hasMessageContaining("holds no lemon entry");
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEmpty();
    }

    private ImportReport run(TestLexicon lexicon, String table) throws IOException {
        Path upload = Files.writeString(folder.resolve("upload"), table.replace("EX:", EX));
        return LexiconImport.run(lexicon.data(), upload, "mine.tsv");
    }
}
