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
    void importingADumpKeepsEveryPhraseAndDirection() throws IOException {
        List<String> before = phrases();
        Path dump = Files.writeString(folder.resolve("dump.rdf"), export("--format", "rdfxml", "--dialect", "lemon"));

        Cli.run("import", store, dump).succeeded();

        List<String> accepted = export("--format", "tsv")
                .lines()
                .filter(row -> row.endsWith("\t1.0"))
                .map(row -> StringUtils.substringBeforeLast(row, "\t"))
                .toList();
        assertThat(accepted).hasSizeGreaterThan(25).containsExactlyInAnyOrderElementsOf(before);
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
