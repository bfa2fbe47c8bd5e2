package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.http.HttpLib;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.core.decision.Curation;
import org.verbena.store.Folders;
import org.verbena.store.disk.Store;

/** Kills the packaged product at seeded random points: {@code -Dverbena.kills} in each test. */
@Tag("slow")
class KillIT {
    private static final int KILLS = Integer.getInteger("verbena.kills", 2);

    private final Random random = new Random(1);

    @TempDir
    Path folder;

    private Path original;
    private StoreState before;

    @BeforeEach
    void build() {
        original = Library.curatedStore(folder);
        before = StoreState.of(original);
    }

    @Test
    void aFirstBuildLeavesNoStoreOrAWholeOne() {
        Path rdf = folder.resolve("library.ttl");
        Function<Path, Cli.Running> build = store -> startAt("Loading RDF", "build", store, rdf);
        Duration whole = time(build.apply(folder.resolve("whole")));
        StoreState after = StoreState.of(folder.resolve("whole"));
        for (int i = 0; i < KILLS; i++) {
            Path store = folder.resolve("killed" + i);
            killWithin(whole, i, build.apply(store));
            if (Files.exists(store)) {
                assertThat(StoreState.of(store)).isEqualTo(after);
            }
            Cli.run("build", store, rdf).succeeded();
            assertThat(StoreState.of(store).data()).isEqualTo(after.data());
            assertThat(folder.resolve(".killed" + i + ".unfinished")).doesNotExist();
        }
    }

    @Test
    void aBuildThatChangesRdfLeavesTheOldStateOrTheNew() {
        Path old = Library.write(folder.resolve("old.ttl"), editors(0, 3000));
        Cli.run("build", original, old).succeeded();
        before = StoreState.of(original);
        Path rdf = Library.write(folder.resolve("new.ttl"), editors(1000, 6000));
        // A reload changes nothing only if the recorded files were committed with their statements.
        killWhileRunning(store -> startAt("Loading RDF", "build", store, rdf, "--forget", old), "--reload");
    }

    @Test
    void anImportLeavesAllItsPhrasesOrNone() {
        Path lexicon = Library.write(
                folder.resolve("lexicon.tsv"),
                lines(300, i -> "http://example.org/link" + i + "\tlive in\tforward\t1\n"));
        killWhileRunning(store -> Cli.start("import", store, lexicon));
    }

    @Test
    void aServerKeepsEveryDecisionThatItConfirmed() {
        for (int i = 0; i < KILLS; i++) {
            Path store = DemoStore.copy(original, folder.resolve("killed" + i));
            ProcessBuilder serve = Cli.command("serve", store, "--port", 0);
            serve.environment().put("VERBENA_PASSWORD", "a password for this test");
            AtomicInteger confirmed = new AtomicInteger();
            try (Cli.Running server = Cli.start(serve)) {
                URI workbench =
                        URI.create(server.awaitOutput("(http://\\S+/lex/)").group(1));
                HttpClient client = HttpClient.newHttpClient();
                assertThat(addPhrase(client, workbench, 0)).isTrue();
                CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
                    while (addPhrase(client, workbench, confirmed.incrementAndGet())) {
                        // Until the server is gone.
                    }
                });
                killWithin(Duration.ofMillis(600), i, server);
                writer.join();
            }
            StoreState state = StoreState.of(store);
            int added = decisions(store) - 1;
            assertThat(added).isBetween(confirmed.get(), confirmed.get() + 1);
            assertThat(state.lexicon())
                    .filteredOn(quad -> quad.getPredicate().getURI().endsWith("#reference"))
                    .filteredOn(quad -> quad.getSubject().getURI().contains("scribe"))
                    .hasSize(added);
            assertThat(state.data()).isEqualTo(before.data());
            assertNextBuildKeeps(state, store);
        }
    }

    private void killWhileRunning(Function<Path, Cli.Running> command, String... nextOptions) {
        Path finished = DemoStore.copy(original, folder.resolve("whole"));
        Duration whole = time(command.apply(finished));
        StoreState after = StoreState.of(finished);
        assertThat(after).isNotEqualTo(before);
        for (int i = 0; i < KILLS; i++) {
            Path store = DemoStore.copy(original, folder.resolve("killed" + i));
            killWithin(whole, i, command.apply(store));
            StoreState state = StoreState.of(store);
            assertThat(state).isIn(before, after);
            assertNextBuildKeeps(state, store, nextOptions);
        }
    }

    private static void assertNextBuildKeeps(StoreState state, Path store, String... options) {
        Cli.run(Stream.concat(Stream.of("build", store), Stream.of(options)).toArray())
                .succeeded();
        StoreState rebuilt = StoreState.of(store);
        assertThat(rebuilt.data()).isEqualTo(state.data());
        assertThat(rebuilt.curation()).isEqualTo(state.curation());
        assertThat(Folders.list(store.resolve("models"))).hasSize(1);
        Folders.delete(store);
    }

    /** Each kill falls in its own part of the time, and the parts shrink towards the end, where the commit is. */
    private void killWithin(Duration whole, int number, Cli.Running process) {
        double fraction = Math.sqrt((number + random.nextDouble()) / KILLS);
        LockSupport.parkNanos((long) (fraction * whole.toNanos()));
        process.kill();
    }

    private static Cli.Running startAt(String output, Object... arguments) {
        Cli.Running process = Cli.start(arguments);
        process.awaitOutput(output);
        return process;
    }

    private static Duration time(Cli.Running process) {
        long start = System.nanoTime();
        process.await().succeeded();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private static boolean addPhrase(HttpClient client, URI workbench, int number) {
        String word = "scribe" + (char) ('a' + number / 26) + (char) ('a' + number % 26) + "ist";
        String json = "{'action': 'add', 'property': '%s', 'phrase': '%s of'}".formatted(Library.AUTHOR, word);
        HttpRequest request = HttpRequest.newBuilder(workbench.resolve("api/curation"))
                .header("Authorization", HttpLib.basicAuth("verbena", "a password for this test"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))
                .build();
        return client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .handle((response, gone) -> {
                    if (gone == null) {
                        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
                    }
                    return gone == null;
                })
                .join();
    }

    private static int decisions(Path store) {
        try (Store open = Store.open(store)) {
            return open.dataset()
                    .calculateRead(() -> new Curation(open.dataset()).all().size());
        }
    }

    private static String editors(int first, int count) {
        return Library.PREFIXES
                + lines(count, i -> ":book" + (first + i) + " :editor :person" + (first + i) % 97 + " .\n");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }
}
