package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.Cli;
import org.verbena.cli.DemoStore;

class QueryCommandIT {
    private static final String PHRASES = "SELECT ?phrase { (dbo:deathPlace 5) lex:lexicalise ?phrase }";
    private static final String ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }";

    @TempDir
    static Path folder;

    private static Path store;

    @BeforeAll
    static void copyStore() {
        store = DemoStore.copyTo(folder.resolve("store"));
    }

    @Test
    void printsTheSameWithAndWithoutAServer() {
        List<Cli.Result> alone = everyKindOfAnswer();
        try (ServedStore served = ServedStore.at(store)) {
            assertThat(RunningServer.find(store).map(RunningServer::address))
                    .contains(served.server().address());
            assertThat(everyKindOfAnswer()).isEqualTo(alone);
        }

        assertThat(alone.get(0).out()).contains("| \"die in\"@en");
        assertThat(alone.get(1).out()).startsWith("phrase\r\n").contains("\ndie in\r\n");
        assertThat(alone.get(2).out()).startsWith("?phrase\n");
        assertThat(alone.get(3).out()).contains("\"value\": \"die in\"");
        assertThat(alone.get(4).out()).contains("yes");
        assertThat(alone.get(5).out()).contains("dbr:London");
        assertThat(alone.get(6).failedWith("the limit must be").out()).isEmpty();
        alone.get(7).failedWith("line 1, column");
        alone.get(8).failedWith("stopped after 1 s", "--timeout");
    }

    @Test
    void soDoesDescribe() {
        Cli.Result alone = Cli.run("describe", store).succeeded();
        try (ServedStore ignored = ServedStore.at(store)) {
            assertThat(Cli.run("describe", store)).isEqualTo(alone);
            Cli.run("describe", store, "--class", "dbo:Town").failedWith("no class dbo:Town");
            Cli.run("describe", store, "--facts", 0).failedWith("1 or more");
        }
        assertThat(alone.out()).contains("Ada Lovelace was a scientist").doesNotContain("abstract");
    }

    @Test
    void soDoesGenerate() {
        Cli.Result alone =
                Cli.run("generate", store, "--count", 500, "--steps", 0).succeeded();
        try (ServedStore ignored = ServedStore.at(store)) {
            assertThat(Cli.run("generate", store, "--count", 500, "--steps", 0)).isEqualTo(alone);
        }
        assertThat(alone.err()).contains("Only " + alone.out().lines().count() + " of the 500");
    }

    @Test
    void questionsAreTheSameThroughAServer() {
        Cli.Result alone =
                Cli.run("generate", store, "--count", 3, "--questions").succeeded();
        try (ServedStore ignored = ServedStore.at(store)) {
            assertThat(Cli.run("generate", store, "--count", 3, "--questions")).isEqualTo(alone);
        }
        assertThat(alone.out().lines()).hasSize(3).allMatch(line -> line.contains("\"paraphrases\""));
    }

    @Test
    void aTimeOutAfterTheFirstRowsIsStillAFailure() {
        String query = "SELECT * { { ?s ?p ?o } UNION { " + ENDLESS + " } }";
        try (ServedStore ignored = ServedStore.at(store)) {
            Cli.run("query", store, query, "--results", "tsv", "--timeout", 1).failedWith("--timeout");
        }
    }

    @Test
    void readsAFileAsWindowsSavesIt() throws IOException {
        Path file = Files.writeString(folder.resolve("my query.rq"), "\uFEFF# Décès\r\n" + PHRASES + "\r\n");

        assertThat(Cli.run("query", store, "--file", file).succeeded().out()).contains("die in");
    }

    @Test
    void saysWhatIsMissing() {
        Cli.run("query", store).failedWith("--file");
        Cli.run("query", store, "--file", folder.resolve("missing.rq")).failedWith("missing.rq");
        Cli.run("query", folder.resolve("nowhere"), PHRASES).failedWith("There is no store");
        assertThat(folder.resolve("nowhere")).doesNotExist();
    }

    @Test
    void serveSaysThatItsPortIsInUseAndLetsGoOfTheStore() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("localhost"))) {
            Cli.run("serve", store, "--port", taken.getLocalPort())
                    .failedWith("port " + taken.getLocalPort(), "--port");
        }
        Cli.run("query", store, PHRASES).succeeded();
    }

    private static List<Cli.Result> everyKindOfAnswer() {
        return Stream.of(
                        List.of(PHRASES, "--results=text"),
                        List.of(PHRASES, "--results=csv"),
                        List.of(PHRASES, "--results=tsv"),
                        List.of(PHRASES, "--results=json"),
                        List.of("ASK { dbo:City lex:compatible dbo:Place }", "--results=text"),
                        List.of("CONSTRUCT WHERE { dbr:Ada_Lovelace dbo:deathPlace ?o }", "--results=text"),
                        List.of(PHRASES.replace("5", "0"), "--results=csv"),
                        List.of("SELECT é {", "--results=text"),
                        List.of(ENDLESS, "--timeout=1"))
                .map(arguments -> Cli.run("query", store, arguments.get(0), arguments.get(1)))
                .toList();
    }
}
