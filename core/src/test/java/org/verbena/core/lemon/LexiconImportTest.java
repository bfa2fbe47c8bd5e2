package org.verbena.core.lemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.DIE_IN;
import static org.verbena.core.lemon.TestLexicon.EX;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.verbena.core.curation.ImportReport;
import org.verbena.core.curation.ImportReport.Effect;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.curation.LexiconImport.Options;
import org.verbena.core.lemon.ReadLexicon.Reason;
import org.verbena.core.lemon.ReadLexicon.Skipped;
import org.verbena.core.lexicon.Evidence;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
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

        ImportReport report = LexiconImport.run(lexicon.data(), LexiconFile.in(List.of(published)), Options.DEFAULT);

        assertThat(report.skipped().stream().collect(Collectors.groupingBy(Skipped::reason, Collectors.counting())))
                .isEqualTo(Map.of(
                        Reason.NO_FRAME,
                        16L,
                        Reason.FOREIGN_ARGUMENTS,
                        1L,
                        Reason.COMPOUND,
                        1L,
                        Reason.OTHER_FRAME,
                        1L,
                        Reason.SEVERAL_MARKERS,
                        1L));
        assertThat(report.count(Effect.ACCEPTED)).isEqualTo(157);
        assertThat(report.text()).contains("\"have episodes\" for <http");
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
        assertThat(lexicon.dump(Dialect.ONTOLEX, Format.TSV)
                        .lines()
                        .filter(row -> row.contains("dbpedia.org") && row.contains("\t1.0")))
                .hasSize(157);
    }

    @Test
    void aTableKeepsTheFrameAndTenseThatTheStoreKnows() {
        Phrase noun = new Phrase(Frame.NOUN_PP, "work", "for", Direction.FORWARD);
        TestLexicon lexicon =
                new TestLexicon(folder, List.of(new Sense(CAPITAL, noun, TestLexicon.PAST, 0.8, Evidence.NONE)));
        run(lexicon, "EX:capital\twork for\tforward\t1\n");
        assertThat(lexicon.senses(CAPITAL))
                .containsExactly(new Sense(CAPITAL, noun, TestLexicon.PAST, 1, Evidence.NONE));
    }

    @ParameterizedTest
    @EnumSource
    void aMalformedPropertyIriBreaksNoDumpAndComesBack(Format format) {
        Node malformed = TestLexicon.term("a b\u0001\"`<\uFFFC[100%]");
        TestLexicon lexicon = new TestLexicon(folder, List.of());
        lexicon.dataset().executeWrite(() -> lexicon.dataset().getDefaultGraph().add(CAPITAL, malformed, CAPITAL));
        lexicon.build(List.of(TestLexicon.sense(malformed, DIE_IN, 0.9)), Map.of());
        String dump = lexicon.dump(Dialect.ONTOLEX, format);
        assertThat(dump).contains(EX + "a%20b%01%22%60%3C%EF%BF%BC%5B100%25%5D");

        assertThat(lexicon.importing("dump." + format.extension(), dump.replace("0.9", "1"), Options.DEFAULT)
                        .text())
                .doesNotContain("Not in the store");
        assertThat(lexicon.senses(malformed)).extracting(Sense::score).containsExactly(1.0);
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

    private static ImportReport run(TestLexicon lexicon, String table) {
        return lexicon.importing("mine.tsv", table, Options.DEFAULT);
    }
}
