package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.transaction.txn.TransactionException;
import org.apache.jena.dboe.transaction.txn.journal.Journal;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.sse.SSE;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each test shows a fault in a plain TDB2. When one fails, Jena has mended it, and the workaround that it names can go. */
class Tdb2FaultsTest {
    private static final Node THING = NodeFactory.createURI("urn:thing");

    @TempDir
    Path folder;

    private DatasetGraph plain;

    @BeforeEach
    void open() {
        plain = DatabaseMgr.connectDatasetGraph(folder.toString());
    }

    @AfterEach
    void close() {
        TDBInternal.expel(plain, true);
    }

    /** {@link Terms#extract} */
    @Test
    void aDecimalIsReadAsAnotherThatDoesNotMatchIt() {
        add(SSE.parseNode("12.50"));

        assertThat(objects()).containsExactly(SSE.parseNode("12.5"));
        plain.executeRead(() -> assertThat(plain.contains(plain.find().next())).isFalse());
    }

    /** {@link Terms#encode} */
    @Test
    void aLargeIntegerIsCutToALong() {
        add(SSE.parseNode("18446744073709551617"));

        assertThat(objectsAfterReopening()).containsExactly(SSE.parseNode("1"));
    }

    /** {@link Terms#inline} */
    @Test
    void twoTimeZonesAreLost() {
        add(SSE.parseNode("'2000-01-01-00:15'^^xsd:date"), SSE.parseNode("'2000-01-01-00:30'^^xsd:date"));

        assertThat(objects())
                .extracting(Node::getLiteralLexicalForm)
                .containsExactlyInAnyOrder("2000-01-01Z", "2000-01-01");
    }

    /** {@link Terms#secondHash} */
    @Test
    void textsThatDifferInDirectionAloneBecomeOne() {
        add(NodeFactory.createLiteralDirLang("a", "ar", "ltr"), NodeFactory.createLiteralDirLang("a", "ar", "rtl"));

        assertThat(objects()).hasSize(1);
    }

    /** {@link Terms#bits} */
    @Test
    void idsOfDifferentTypesAreEqual() {
        assertThat(NodeId.inline(SSE.parseNode("1"))).isEqualTo(NodeId.inline(SSE.parseNode("true")));
    }

    /** {@link AbortGuard} */
    @Test
    void aWriteAfterAnAbortedOneCannotBeReadBack() {
        add(THING);
        close();
        open();
        // More than TDB2 buffers, so that the abort shortens the file.
        plain.begin(TxnType.WRITE);
        IntStream.range(0, 300).forEach(i -> plain.add(about(NodeFactory.createLiteralString("x".repeat(1000) + i))));
        plain.abort();
        plain.end();
        // After a read from the file, TDB2 seeks to where the file used to end.
        assertThat(objects()).containsExactly(THING);
        Node kept = NodeFactory.createLiteralString("kept");
        add(kept);

        assertThatThrownBy(() -> assertThat(objectsAfterReopening()).containsExactlyInAnyOrder(THING, kept));
    }

    /** {@code Database.dropTornJournal} */
    @Test
    void aJournalWithHalfAnEntryCannotBeRead(@TempDir Path storage) throws IOException {
        Files.write(
                storage.resolve("journal.jrnl"),
                ByteBuffer.allocate(16).putInt(24).putInt(7).putInt(1).array());
        Journal journal = Journal.create(Location.create(storage));

        assertThatThrownBy(() -> journal.entries().forEachRemaining(entry -> {}))
                .isInstanceOf(TransactionException.class);
        journal.close();
    }

    /** {@link PinnedTransactions} and {@link Compaction} */
    @Test
    @Timeout(60)
    void compactionTakesAReadersTransactionAway() throws InterruptedException {
        add(THING);
        DatasetGraphTDB before = TDBInternal.getDatasetGraphTDB(plain);
        plain.begin(TxnType.READ);
        CompletableFuture<Void> compaction = CompletableFuture.runAsync(() -> DatabaseMgr.compact(plain, true));
        while (before.equals(TDBInternal.getDatasetGraphTDB(plain))) {
            Thread.sleep(10);
        }

        boolean stillReading = plain.isInTransaction();
        before.end();
        compaction.join();

        assertThat(stillReading).isFalse();
    }

    private void add(Node... objects) {
        plain.executeWrite(() -> List.of(objects).forEach(object -> plain.add(about(object))));
    }

    private static Quad about(Node object) {
        return Quad.create(Quad.defaultGraphIRI, THING, THING, object);
    }

    private List<Node> objects() {
        return plain.calculateRead(() -> plain.stream().map(Quad::getObject).toList());
    }

    private List<Node> objectsAfterReopening() {
        close();
        open();
        return objects();
    }
}
