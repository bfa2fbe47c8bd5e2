package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.TDBException;
import org.apache.jena.tdb2.params.StoreParams;
import org.apache.jena.tdb2.params.StoreParamsCodec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.tdb.Compaction.OldFolder;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CompactionTest {
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @Test
    void freesDeadBlocksAndKeepsTheOldFolderIfAsked() {
        try (Database database = Database.open(folder)) {
            IntStream.range(0, 20).forEach(i -> add(database.dataset(), i));
            long before = database.bytesUsed();

            Compaction.run(database.dataset(), OldFolder.KEEP, Progress.SILENT);
            database.compact(Progress.SILENT);

            assertThat(database.bytesUsed()).isLessThan(before / 2);
        }
        assertThat(folder.resolve("Data-0001")).exists();
        assertThat(folder.resolve("Data-0002")).doesNotExist();
        assertReopensWith(20);
    }

    @Test
    void aLongReaderKeepsItsStateAndHoldsUpNoOtherReaderOrWriter() throws InterruptedException {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            add(dataset, 0);
            Object first = Tdb.beneath(dataset);
            dataset.begin(TxnType.READ);
            CompletableFuture<Void> compaction = elsewhere(() -> database.compact(Progress.SILENT));
            while (first == Tdb.beneath(dataset)) {
                Thread.sleep(10);
            }

            elsewhere(() -> {
                        add(dataset, 1);
                        dataset.executeRead(() -> assertHolds(dataset, 2));
                    })
                    .join();
            assertHolds(dataset, 1);
            assertThat(compaction).isNotDone();
            dataset.end();
            compaction.join();
        }
        assertThat(folder.resolve("Data-0001")).doesNotExist();
        assertReopensWith(2);
    }

    @Test
    void aWriteAndASecondCompactionThatComeDuringTheCopyWaitTheirTurn() {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            add(dataset, 0);
            CompletableFuture<Void> copying = new CompletableFuture<>();
            CompletableFuture<Void> write = copying.thenRunAsync(() -> add(dataset, 1), threads);
            CompletableFuture<Void> second = copying.thenRunAsync(() -> database.compact(Progress.SILENT), threads);

            database.compact((name, steps) -> done -> {
                copying.complete(null);
                elsewhere(() -> dataset.executeRead(() -> assertHolds(dataset, 1)))
                        .join();
            });

            CompletableFuture.allOf(write, second).join();
        }
        assertThat(folder.resolve("Data-0003")).exists();
        assertReopensWith(2);
    }

    @Test
    void afterAFailedCompactionOrJenasOwnAllIsAsBefore() {
        try (Database database = Database.open(folder)) {
            add(database.dataset(), 0);

            assertThatThrownBy(() -> database.compact((name, steps) -> done -> {
                        throw new VerbenaException("The disk is full");
                    }))
                    .hasMessage("The disk is full");
            assertThatThrownBy(() -> DatabaseMgr.compact(database.dataset(), true))
                    .isInstanceOf(TDBException.class);

            assertThat(folder).isDirectoryNotContaining("glob:**/Data-0002*");
            elsewhere(() -> add(database.dataset(), 1)).join();
        }
        assertReopensWith(2);
    }

    @Test
    void keepsTheUsersOwnLayoutAndStatistics() throws IOException {
        StoreParamsCodec.write(
                Location.create(folder),
                StoreParams.builder("own").blockSize(4096).build());
        try (Database database = Database.open(folder)) {
            Files.writeString(folder.resolve("Data-0001/stats.opt"), "(stats (meta (count 1)) (other 1))");
            add(database.dataset(), 0);
            database.compact(Progress.SILENT);
            add(database.dataset(), 1);
        }
        assertThat(folder.resolve("Data-0002/stats.opt")).exists();
        assertReopensWith(2);
    }

    private CompletableFuture<Void> elsewhere(Runnable work) {
        return CompletableFuture.runAsync(work, threads);
    }

    private void assertReopensWith(int count) {
        try (Database database = Database.open(folder)) {
            database.dataset().executeRead(() -> assertHolds(database.dataset(), count));
        }
    }

    private static void assertHolds(DatasetGraph dataset, int count) {
        List<Quad> expected =
                IntStream.range(0, count).mapToObj(CompactionTest::statement).toList();
        assertThat(dataset.stream()).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(dataset.prefixes().getMappingCopy()).hasSize(count);
    }

    private static void add(DatasetGraph dataset, int number) {
        dataset.executeWrite(() -> {
            dataset.add(statement(number));
            dataset.prefixes().add("p" + number, "urn:p" + number);
        });
    }

    private static Quad statement(int number) {
        return Quad.create(
                number % 2 == 0 ? Quad.defaultGraphIRI : NodeFactory.createURI("urn:graph"),
                NodeFactory.createURI("urn:thing" + number),
                NodeFactory.createURI("urn:name"),
                NodeFactory.createLiteralString("Thing " + number));
    }
}
