package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.server.RunningServer;
import org.verbena.cli.server.Server;
import org.verbena.cli.server.ServerOptions;
import org.verbena.store.disk.Store;

class ExportAndImportIT {
    private static final String DEATH_PLACE = "http://dbpedia.org/ontology/deathPlace";
    private static final String ADDED = DEATH_PLACE + "\texpire at\tforward";

    @TempDir
    private Path folder;

    private Path store;
    private Path table;

    @BeforeEach
    void copyStore() throws IOException {
        store = DemoStore.copyTo(folder.resolve("store"));
        table = Files.writeString(folder.resolve("my café phrases.tsv"), ADDED + "\n");
    }

    @Test
    void anImportedPhraseShowsEverywhereAndSurvivesARebuild() {
        assertThat(Cli.run("import", store, table).succeeded().out()).contains("accepted 1 phrase for 1 property");
        Cli.run("build", store).succeeded();

        assertThat(export("--format", "tsv", "--top", "1")).contains(ADDED + "\t1.0\n");
        assertThat(export("--dialect", "lemon")).contains("\"expires\"@en");
        String query = """
                PREFIX lex: <urn:verbena:lex#>
                SELECT ?phrase {
                  (<%s> 1) lex:lexicalise (?phrase ?score ?direction ?template ?sense)
                  GRAPH <urn:verbena:lexicon> {
                    ?sense lex:template ?template ; <http://www.lexinfo.net/ontology/3.0/lexinfo#confidence> ?score }
                }""".formatted(DEATH_PLACE);
        assertThat(Cli.run("query", store, query, "--results", "csv")
                        .succeeded()
                        .out()
                        .lines())
                .containsExactly("phrase", "expire at");
    }

    @Test
    void anUneditedDownloadChangesNothing() throws IOException {
        String before = export();
        Path dump = Files.writeString(folder.resolve("dump.rdf"), export("--format", "rdfxml", "--dialect", "lemon"));
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), export("--format", "csv", "--top", "5"));

        assertThat(Cli.run("import", store, dump, sheet, "--replace")
                        .succeeded()
                        .out())
                .startsWith("2 files: changed nothing.");
        assertThat(export()).isEqualTo(before);
    }

    @Test
    void aServerPreviewsImportsAndUndoesAFolderAsOne() throws IOException {
        Path words = Files.createDirectory(folder.resolve("words"));
        Files.copy(table, words.resolve("phrases.tsv"));
        Files.writeString(words.resolve("nouns.csv"), "property,phrase\nhttp://dbpedia.org/ontology/City,metropolis\n");
        Files.writeString(words.resolve("broken.ttl"), "not Turtle");
        String query =
                "SELECT ?noun ?template { <http://dbpedia.org/ontology/City> <urn:verbena:lex#lexicalise> (?noun ?score ?way ?template) }";
        List<String> before = phrases();
        try (Store open = Store.open(store);
                Server server = Server.start(open, ServerOptions.onPort(0))) {
            assertThat(RunningServer.find(store).orElseThrow().address()).isEqualTo(server.address());
            assertThat(Cli.run("import", store, table, "--dry-run", "--replace")
                            .succeeded()
                            .out())
                    .contains("would accept 1 phrase", "does not list them", "{s} died in {o}");
            assertThat(phrases()).isEqualTo(before);

            assertThat(Cli.run("import", store, words).succeeded().out()).contains("1 noun for 1 class", "broken.ttl");
            assertThat(Cli.run("query", store, query, "--results", "csv")
                            .succeeded()
                            .out()
                            .lines())
                    .containsExactly("noun,template", "metropolis,{s} is a metropolis", "city,{s} is a city");

            assertThat(Cli.run("import", store, "--undo").succeeded().out()).contains("3 files: 2 decisions");
            assertThat(phrases()).isEqualTo(before);
            Cli.run("import", store, "--undo").failedWith("no import to undo");
        }
    }

    @Test
    void bothCommandsGoThroughAServerThatHoldsTheStore() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.ttl"), "not Turtle");
        String served;
        try (Store open = Store.open(store);
                Server server = Server.start(open, ServerOptions.onPort(0))) {
            assertThat(RunningServer.find(store).orElseThrow().address()).isEqualTo(server.address());
            assertThat(Cli.run("import", store, table).succeeded().out()).contains("accepted 1 phrase");
            Cli.run("import", store, bad).failedWith("bad.ttl", "line 1");
            Cli.run("import", store, folder.resolve("missing.ttl")).failedWith("missing.ttl");
            served = export("--dialect", "lemon", "--format", "jsonld", "--top", "2");
        }
        assertThat(served)
                .contains("expire")
                .isEqualTo(export("--dialect", "lemon", "--format", "jsonld", "--top", "2"));
    }

    @Test
    void oneBadFileStopsTheWholeImport() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.ttl"), "\n\nnot Turtle");
        String before = export();
        Cli.run("import", store, table, bad).failedWith("bad.ttl", "line 3");
        assertThat(export()).isEqualTo(before);
    }

    @Test
    void wrongArgumentsAreNamed() {
        Cli.run("export", store, "--top", "0").failedWith("--top");
        Cli.run("export", store, "--format", "pdf").failedWith("--format", "pdf");
        Cli.run("export", folder.resolve("nowhere")).failedWith("nowhere");
        Cli.run("import", store).failedWith("LEXICON");
    }

    private List<String> phrases() {
        return export("--format", "tsv")
                .lines()
                .map(row -> StringUtils.substringBeforeLast(row, "\t"))
                .toList();
    }

    private String export(String... options) {
        return Cli.run(Stream.concat(Stream.of("export", store), Stream.of(options))
                        .toArray())
                .succeeded()
                .out();
    }
}
