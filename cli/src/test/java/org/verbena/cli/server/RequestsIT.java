package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.jena.http.HttpLib;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.cli.Cli;
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.ServerOptions.Permission;
import org.verbena.exploration.Filter;
import org.verbena.exploration.generation.GenerationOptions;
import org.verbena.functions.call.CallIterator;

/** How the server answers, refuses and stops requests that use the functions. Its time-out outlasts each test's. */
@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RequestsIT {
    /** About 10^11 judgements, none of which gives a row. */
    private static final String ENDLESS = Sparql.PREFIXES
            + "SELECT * { ?a lex:compatible ?b . ?c lex:compatible ?d . (?e ?f) lex:compatibility (?score 'never') }";

    private static Path store;
    private static ServedStore served;

    @BeforeAll
    @Timeout(600)
    static void serve(@TempDir Path folder) {
        store = DemoStore.copyTo(folder);
        served = ServedStore.at(store, Permission.UPDATE, Permission.SERVICE);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'épouse' lex:lexicalise ?x", "dbo:Person lex:compatable dbo:spouse"})
    void aWrongCallIsStatus400WithItsCauseAlone(String pattern) {
        String where = " { ?s ?p ?o FILTER NOT EXISTS { " + pattern + " } }";

        assertThat(List.of(
                        Sparql.send(Sparql.query(served.endpoint(), "ASK" + where)),
                        update("DELETE { ?s ?p ?o } WHERE" + where)))
                .allSatisfy(response -> {
                    assertThat(response.statusCode()).isEqualTo(400);
                    assertThat(response.body())
                            .containsAnyOf("not \"épouse\"", "nearest function is lex:compatible")
                            .doesNotContain("PREFIX");
                });
    }

    @Test
    void anUpdateOfManyStepsHasItsWholeTime() {
        String steps = "DELETE WHERE { ex:a ex:b ?o } ; DELETE WHERE { ?a ?b ?c . ?c ?b ex:none } ; ".repeat(20);

        assertThat(update(steps).statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(?p 2) lex:lexicalise (?t ?score)",
                "?c lex:compatible ?p . ?p rdfs:domain ?c",
                "(?s ?p ?o) lex:verbalise ?x . ?s ?p ?o . ?s dbo:spouse ?o"
            })
    void aCallUnderServiceGivesTheSameRows(String pattern) {
        String query = "SELECT * { VALUES ?p { dbo:spouse dbo:deathPlace } %s { " + pattern + " } }";

        assertThat(Sparql.rows(served.endpoint(), query.formatted("SERVICE <" + served.endpoint() + ">")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(Sparql.rows(served.endpoint(), query.formatted("")));
    }

    @Test
    void aQueryStopsWhenItsClientHangsUp() throws IOException {
        hangUpOn("/verbena/sparql", "query=" + URLEncoder.encode(ENDLESS, UTF_8), CallIterator.class);
    }

    @Test
    void soDoesACommand() throws IOException {
        hangUpOn(
                CommandServlet.PATH + CommandServlet.QUERY,
                new Gson().toJson(new StoreQuery(ENDLESS, StoreQuery.Results.CSV, 0)),
                CallIterator.class);
        hangUpOn(
                CommandServlet.PATH + CommandServlet.GENERATE,
                new Gson()
                        .toJson(new StoreGeneration(
                                new GenerationOptions(1_000_000, 6, 1, Filter.NONE, true, false), 0)),
                StoreGeneration.class);
    }

    @Test
    void aPipelinedRequestIsNotTakenForAHangUp() throws IOException {
        try (Socket client = post("/verbena/sparql?timeout=1", "query=" + URLEncoder.encode(ENDLESS, UTF_8))) {
            awaitWorkIn(CallIterator.class, true);
            client.getOutputStream()
                    .write("GET /$/ping HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".getBytes(UTF_8));

            assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("HTTP/1.1 503", "HTTP/1.1 200");
        }
    }

    @Test
    void aJoinThatRunsWhileTheQueryIsPlannedTimesOutToo() {
        String count = "{ SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l } }";

        assertThat(Sparql.send(Sparql.query(served.uri("verbena/sparql?timeout=1"), "ASK { " + count + count + " }"))
                        .statusCode())
                .isEqualTo(503);
    }

    @Test
    void generateHasATimeOut() {
        Cli.run("generate", store, "--count", 1_000_000, "--steps", 6, "--timeout", 1)
                .failedWith("--timeout");
    }

    private static void hangUpOn(String path, String body, Class<?> worker) throws IOException {
        try (Socket ignored = post(path, body)) {
            awaitWorkIn(worker, true);
        }
        awaitWorkIn(worker, false);
    }

    private static Socket post(String path, String body) throws IOException {
        Socket client = new Socket("localhost", served.endpoint().getPort());
        List<String> lines = List.of(
                "POST " + path + " HTTP/1.1",
                "Host: localhost",
                "Authorization: " + HttpLib.basicAuth("verbena", served.server().password()),
                "Content-Type: application/x-www-form-urlencoded",
                "Content-Length: " + body.length(),
                "",
                body);
        client.getOutputStream().write(String.join("\r\n", lines).getBytes(UTF_8));
        return client;
    }

    private static void awaitWorkIn(Class<?> worker, boolean running) {
        while (running
                != Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .anyMatch(frame -> frame.getClassName().equals(worker.getName()))) {
            LockSupport.parkNanos(20_000_000);
        }
    }

    private static HttpResponse<String> update(String text) {
        return Sparql.send(served.withPassword(Sparql.update(served.uri("verbena/update"), text)));
    }
}
