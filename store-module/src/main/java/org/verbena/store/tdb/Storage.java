package org.verbena.store.tdb;

import java.io.File;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.jena.dboe.transaction.txn.TransactionalSystem;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.QuadTable;
import org.apache.jena.tdb2.store.StoragePrefixesTDB;
import org.apache.jena.tdb2.store.TripleTable;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;

/**
 * One open {@code Data-} folder of a database. Each compaction makes the next.
 *
 * @param stock the folder as TDB2 opened it
 * @param triples the same indexes as {@code stock}'s, with an {@link ExactNodeTable}
 * @param use held for reading by each transaction on this folder
 */
record Storage(DatasetGraphTDB stock, TripleTable triples, QuadTable quads, ReadWriteLock use) {
    private static final long LEAST_FREE_BYTES = 1 << 20;

    /** Called outside a transaction. */
    static Storage of(DatasetGraphTDB stock) {
        AbortGuard.install(stock);
        NodeTupleTable triples = stock.getTripleTable().getNodeTupleTable();
        NodeTupleTable quads = stock.getQuadTable().getNodeTupleTable();
        NodeTable terms = new ExactNodeTable(triples.getNodeTable());
        return new Storage(
                stock,
                new TripleTable(triples.getTupleTable().getIndexes(), terms),
                new QuadTable(quads.getTupleTable().getIndexes(), terms),
                new ReentrantReadWriteLock());
    }

    TransactionalSystem transactions() {
        return stock.getTxnSystem();
    }

    NodeTupleTable prefixes() {
        return ((StoragePrefixesTDB) stock.getStoragePrefixes()).getNodeTupleTable();
    }

    File folder() {
        return new File(stock.getLocation().getDirectoryPath());
    }

    boolean isOnFullDisk() {
        return !stock.getLocation().isMem()
                && folder().getUsableSpace() < LEAST_FREE_BYTES
                && folder().getTotalSpace() > 0;
    }
}
