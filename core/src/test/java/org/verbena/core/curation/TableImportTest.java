package org.verbena.core.curation;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.core.lemon.TestLexicon.CAPITAL;
import static org.verbena.core.lemon.TestLexicon.DEATH_PLACE;
import static org.verbena.core.lemon.TestLexicon.DIE_IN;
import static org.verbena.core.lemon.TestLexicon.EX;
import static org.verbena.core.lemon.TestLexicon.PAST;
import static org.verbena.core.lemon.TestLexicon.SAMPLE;
import static org.verbena.core.lemon.TestLexicon.VENUE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.core.curation.ImportReport.Effect;
import org.verbena.core.curation.LexiconImport.Options;
import org.verbena.core.lemon.Dialect;
import org.verbena.core.lemon.Format;
import org.verbena.core.lemon.TestLexicon;
import org.verbena.english.phrase.Direction;
import org.verbena.store.Lex;

/** Downloading the table, editing it and importing it. */
class TableImportTest {
    private static final Options REPLACE = new Options(true, false);

    @TempDir
    private Path folder;

    private TestLexicon lexicon;

    @BeforeEach
    void build() {
        lexicon = new TestLexicon(folder, SAMPLE);
    }

    @Test
    void templatesComeBackAsTypedFromRebuildsAndEveryDump() throws IOException {
        String table = IOUtils.resourceToString("/org/verbena/core/curation/own-templates.tsv", UTF_8) + """
                EX:venue\t{s} played at {o}
                EX:venue\t{s} plays at {o}
                EX:venue\t={o}, "home" of {s}; café!
                EX:venue\t{o} hosts {s}
                """;
        run(table);
        assertThat(run(table).text()).startsWith("mine.tsv: changed nothing.");
        lexicon.build(SAMPLE, Map.of());
        table.lines()
                .skip(1)
                .map(line -> line.replace("EX:", EX).split("\t", -1))
                .forEach(row -> assertThat(lexicon.templates(NodeFactory.createURI(row[0])))
                        .contains(row[1]));
        String expected = accepted(lexicon);
        assertThat(expected).contains("\t'={o}, ").hasLineCount(16);

        for (Map.Entry<Format, Dialect> dump : Map.of(
                        Format.TSV,
                        Dialect.ONTOLEX,
                        Format.CSV,
                        Dialect.ONTOLEX,
                        Format.TTL,
                        Dialect.LEMON,
                        Format.NT,
                        Dialect.ONTOLEX)
                .entrySet()) {
            String name = "dump." + dump.getKey().extension();
            String text = lexicon.dump(dump.getValue(), dump.getKey());
            TestLexicon other = new TestLexicon(folder, SAMPLE);
            other.importing(name, text, Options.DEFAULT);
            assertThat(accepted(other).lines().filter(row -> row.contains("{s}")))
                    .as(name)
                    .isEqualTo(expected.lines().toList());
            lexicon.importing(name, text, REPLACE);
            assertThat(accepted(lexicon)).as(name).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"TSV, 0", "TSV, 5", "CSV, 0", "TTL, 5"})
    void anUneditedDownloadDecidesNothing(Format format, int top) {
        String dump = lexicon.dump(Dialect.LEMON, format, top == 0 ? OptionalInt.empty() : OptionalInt.of(top));
        lexicon.importing("dump." + format.extension(), dump, REPLACE);
        assertThat(accepted(lexicon)).isEmpty();
        assertThat(lexicon.templates(DEATH_PLACE)).containsExactly("{s} died in {o}");
    }

    @Test
    void aDownloadFromBeforeARebuildOrADecisionChangesNothing() {
        lexicon.curator().reject(DEATH_PLACE, DIE_IN, PAST);
        Set<Triple> before = lexicon.graph(Lex.CURATION_GRAPH);
        run("""
                EX:deathPlace\tdie in\tforward\t0.912345678
                EX:deathPlace\tburied at\tforward\t0.012345678
                EX:venue\ttake place in\tforward\t0.712345678
                EX:founder\tfounded by\tforward\t0,67
                """);
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(before);
    }

    @Test
    void anotherBuildsGuessDoesNotOvertakeABetterOne() {
        run("EX:deathPlace\tdie in\tforward\t0.912345678\nEX:deathPlace\tperish in\tforward\t0.312345678\n");
        assertThat(lexicon.templates(DEATH_PLACE)).containsExactly("{s} died in {o}", "{s} perishes in {o}");
    }

    @ParameterizedTest
    @CsvSource({
        "comes from, {s} comes from {o}",
        "passed away in, {s} passed away in {o}",
        "was laid to rest in, {s} was laid to rest in {o}",
        "features, {s} features {o}",
        "died aged, {s} died aged {o}",
        "never married, {s} never married {o}",
        "won, {s} won {o}",
        "no longer lives in, {s} no longer lives in {o}",
        "has stayed in, {s} has stayed in {o}",
        "buried at, {s} was buried at {o}",
        "{o} saw {s} die, {o} saw {s} die"
    })
    void aRetypedRowKeepsItsWordsDespiteItsScore(String typed, String template) {
        run("EX:deathPlace\t" + typed + "\tforward\t0.9\n");
        assertThat(lexicon.templates(DEATH_PLACE)).containsExactly(template, "{s} died in {o}");
    }

    @Test
    void theReportNamesEveryChangeAndAllThatWasNotUsed() {
        String table = """
                Property;Phrase;Direction;Score;Verdict;Notes
                EX:deathPlace;die in;forward;0;;too blunt
                EX:deathPlace;passed away in;forward;0,9
                EX:venue;take place in;forward;0,8;Rejected
                EX:venue;located in;forward;0,6
                EX:venue;held at;forward;high
                EX:venue;staged at;forward;;maybe;;odd
                EX:spuose;was married to;forward
                EX:capital;is {o} high;forward
                """.replace("EX:", EX);
        String dry = lexicon.importing("mine.csv", table.getBytes(UTF_16), new Options(false, true))
                .text();
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEmpty();

        String report = lexicon.importing("mine.csv", table, Options.DEFAULT).text();

        assertThat(report.replace(EX, "")).isEqualTo("""
                mine.csv: accepted 2 phrases for 2 properties, rejected 2.
                Accepted:
                  line 3: <deathPlace> {s} passed away in {o}
                  line 8: <spuose> {s} was married to {o}
                Rejected:
                  line 2: <deathPlace> {s} died in {o}
                  line 4: <venue> {s} takes place in {o}
                Left in the lexicon as they are, since nobody edited them: 1.
                Not in the store's data, but kept:
                  line 8: <spuose>
                Ignored:
                  line 1: the column "Notes"
                  line 7: column 7, with "odd"
                Could not use 1, as a template needs both {s} and {o}:
                  line 9: capital is {o} high forward
                Could not use 1, as the score is not a number from 0 to 1:
                  line 6: venue held at forward high
                Could not use 1, as the verdict is not 'accepted' or 'rejected':
                  line 7: venue staged at forward maybe odd
                """);
        assertThat(dry).startsWith("mine.csv: would accept 2 phrases").contains(report.substring(report.indexOf('\n')));
        assertThat(lexicon.templates(VENUE)).containsExactly("{s} is located in {o}");
        assertThat(lexicon.published()).isEqualTo(lexicon.dumped());
    }

    @Test
    void replacingRejectsOnlyTheOtherPhrasesOfListedProperties() {
        ImportReport report = lexicon.importing("mine.tsv", """
                EX:venue\tlocated in\tforward\t0.6
                EX:deathPlace\tperish in\tforward
                EX:deathPlace\tdie in\tforwrad
                """, REPLACE);
        assertThat(lexicon.templates(VENUE)).containsExactly("{s} is located in {o}");
        assertThat(lexicon.templates(DEATH_PLACE))
                .as("a row with a slip loses no phrase")
                .hasSize(2);
        assertThat(lexicon.templates(CAPITAL)).hasSize(1);
        assertThat(report.count(Effect.REPLACED)).isOne();
    }

    @Test
    void aSecondImportCorrectsAWording() {
        run("EX:a\twas married to\tforward\nEX:b\t{s} works as {o}\nEX:c\t{s} has {o} flors");
        run("EX:a\tis married to\tforward\nEX:b\t{s} works as a {o}\nEX:c\t{s} has {o} floors");
        assertThat(templates("a")).containsExactly("{s} is married to {o}");
        assertThat(templates("b")).containsExactly("{s} works as a {o}");
        assertThat(templates("c")).startsWith("{s} has {o} floors");
    }

    @Test
    void importsAreUndoneOneByOneAndDecisionsByHandStay() {
        lexicon.curator().reject(DEATH_PLACE, DIE_IN, PAST);
        Set<Triple> decided = lexicon.graph(Lex.CURATION_GRAPH);
        Set<Triple> published = lexicon.published();
        run("EX:deathPlace\tdie in\tforward\nEX:new\t{s} has {o} floors\nEX:City\ttown");
        Set<Triple> afterFirst = lexicon.graph(Lex.CURATION_GRAPH);
        lexicon.importing("second.tsv", "EX:deathPlace\tperish in\tforward", REPLACE);

        assertThat(LexiconImport.undo(lexicon.data(), true)).startsWith("Would undo the import of second.tsv");
        assertThat(LexiconImport.undo(lexicon.data(), false))
                .isEqualTo("Undid the import of second.tsv: 2 decisions.\n");
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(afterFirst);

        lexicon.curator().add(DEATH_PLACE, "dies in", Direction.FORWARD);
        LexiconImport.undo(lexicon.data(), false);
        assertThat(lexicon.templates(DEATH_PLACE)).containsExactly("{s} dies in {o}");
        lexicon.curator().undo(DEATH_PLACE, DIE_IN);
        assertThat(lexicon.graph(Lex.CURATION_GRAPH)).isEqualTo(decided);
        assertThat(lexicon.published()).isEqualTo(published);
        assertThatThrownBy(() -> LexiconImport.undo(lexicon.data(), false)).hasMessage("There is no import to undo.");
    }

    private ImportReport run(String table) {
        return lexicon.importing("mine.tsv", table, Options.DEFAULT);
    }

    private List<String> templates(String name) {
        return lexicon.templates(TestLexicon.term(name));
    }

    /** The rows with a score of 1, but for the one that the sample has from the start. */
    private static String accepted(TestLexicon lexicon) {
        return lexicon.dump(Dialect.ONTOLEX, Format.TSV).replaceAll("(?m)^(.*\t0\\.\\d+|.*capital of.*)\n", "");
    }
}
