package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.Cli;
import org.verbena.cli.DemoStore;

/** The packaged server, as another process than the commands that go through it. */
class ServeIT {
    private static final String PHRASES = "SELECT * { (dbo:deathPlace 5) lex:lexicalise ?phrase }";

    @Test
    void holdsTheStoreUntilItIsKilled(@TempDir Path folder) {
        Path store = DemoStore.copyTo(folder);
        try (Cli.Running server = Cli.start("serve", store, "--port", 0)) {
            String link = server.awaitOutput("Try +(\\S+)\\R").group(1);
            URI address = URI.create(link).resolve("/");

            assertThat(Sparql.send(HttpRequest.newBuilder(address)).body()).contains("Fuseki");
            assertThat(Sparql.rows(
                            address.resolve("verbena/sparql"), URLDecoder.decode(link.split("query=")[1], UTF_8)))
                    .isNotEmpty();
            assertThat(Cli.run("query", store, PHRASES).succeeded().out()).contains("die in");
            assertThat(Cli.run("export", store, "--format", "tsv").succeeded().out())
                    .contains("\tdie in\t");
            Cli.run("serve", store, "--port", 0).failedWith("already served at " + address);

            assertThat(server.kill().err()).isEmpty();
        }

        assertThat(store.resolve(ServerFile.NAME)).exists();
        assertThat(RunningServer.find(store)).isEmpty();
        assertThat(Cli.run("query", store, PHRASES).succeeded().out()).contains("die in");
    }
}
