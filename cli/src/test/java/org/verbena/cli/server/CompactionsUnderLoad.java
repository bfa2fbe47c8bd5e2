package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.apache.jena.atlas.json.JSON;
import org.apache.jena.atlas.json.JsonObject;

/**
 * Compacts the demo store of a test's own server, which serves it as {@code /verbena} with updates.
 *
 * @param signed adds to a request what the server needs for a write
 */
record CompactionsUnderLoad(URI server, UnaryOperator<HttpRequest.Builder> signed) {
    private static final int READERS = 4;
    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final String PHRASES =
            "SELECT * { (dbo:deathPlace 3) lex:lexicalise ?phrase . ?s dbo:deathPlace ?o } ORDER BY ?phrase ?s ?o LIMIT 20";

    /** Every compaction must succeed, every query must give the same rows, and every write must be kept. */
    void assertSucceed(int compactions) {
        URI endpoint = server.resolve("/verbena/sparql");
        List<String> phrases = Sparql.rows(endpoint, PHRASES);
        assertThat(phrases).isNotEmpty();
        AtomicBoolean done = new AtomicBoolean();
        AtomicInteger writes = new AtomicInteger();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<CompletableFuture<Void>> clients = new ArrayList<>();
        try {
            for (int i = 0; i < READERS; i++) {
                Runnable read = () -> assertThat(Sparql.rows(endpoint, PHRASES)).isEqualTo(phrases);
                clients.add(CompletableFuture.runAsync(() -> repeatUntil(done, read), threads));
            }
            clients.add(CompletableFuture.runAsync(
                    () -> repeatUntil(done, () -> write(writes.incrementAndGet())), threads));
            for (int i = 0; i < compactions; i++) {
                assertThat(compact("verbena"))
                        .as("compaction %d succeeded", i + 1)
                        .isTrue();
            }
        } finally {
            done.set(true);
            threads.shutdown();
        }
        clients.forEach(CompletableFuture::join);
        assertThat(Sparql.rows(endpoint, "SELECT ?s { ?s ex:price 12.50 }")).hasSize(writes.get());
    }

    /** Waits for the task to end, and says whether it succeeded. */
    boolean compact(String dataset) {
        HttpResponse<String> started = Sparql.send(signed.apply(compactRequest(dataset)));
        assertThat(started.statusCode()).as(started.body()).isEqualTo(200);
        URI task = server.resolve("/$/tasks/" + JSON.parse(started.body()).getString("taskId"));
        while (true) {
            JsonObject state = JSON.parse(
                    Sparql.send(signed.apply(HttpRequest.newBuilder(task))).body());
            if (state.hasKey("success")) {
                return state.getBoolean("success");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    HttpRequest.Builder compactRequest(String dataset) {
        return HttpRequest.newBuilder(server.resolve("/$/compact/" + dataset + "?deleteOld=true"))
                .POST(BodyPublishers.noBody());
    }

    private void write(int number) {
        HttpResponse<String> response = Sparql.send(signed.apply(Sparql.update(
                server.resolve("/verbena/update"), "INSERT DATA { ex:book" + number + " ex:price 12.50 }")));
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 204);
    }

    private static void repeatUntil(AtomicBoolean done, Runnable request) {
        do {
            request.run();
            LockSupport.parkNanos(PAUSE.toNanos());
        } while (!done.get());
    }
}
