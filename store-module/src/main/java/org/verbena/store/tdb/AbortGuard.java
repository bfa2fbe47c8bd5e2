package org.verbena.store.tdb;

import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.dboe.transaction.txn.Transaction;
import org.apache.jena.dboe.transaction.txn.TransactionCoordinator;
import org.apache.jena.dboe.transaction.txn.TransactionListener;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.DatasetGraphTDB;

/**
 * Keeps an aborted write from corrupting the next. On an abort TDB2 shortens its node file but not the position at
 * which it appends, so the next node is written to one place and recorded at another. A byte of padding at the start of
 * the next write brings the two together again.
 */
final class AbortGuard implements TransactionListener {
    private final BinaryDataFile nodes;
    private volatile boolean aborted;

    private AbortGuard(BinaryDataFile nodes) {
        this.nodes = nodes;
    }

    /** Called once for a storage, outside a transaction. */
    static void install(DatasetGraphTDB storage) {
        TransactionCoordinator coordinator = storage.getTxnSystem().getTxnMgr();
        BinaryDataFile nodes = LoaderOps.ntDataFile(
                storage.getTripleTable().getNodeTupleTable().getNodeTable());
        coordinator.modifyConfig(() -> coordinator.addListener(new AbortGuard(nodes)));
    }

    @Override
    public void notifyAbortStart(Transaction transaction) {
        if (transaction.isWriteTxn()) {
            aborted = true;
        }
    }

    @Override
    public void notifyTxnStart(Transaction transaction) {
        if (aborted && transaction.isWriteTxn()) {
            // A read makes the file seek to its append position, and a second flushes the padding.
            nodes.read(0, new byte[1], 0, 1);
            nodes.write(new byte[1]);
            nodes.read(0, new byte[1], 0, 1);
            aborted = false;
        }
    }

    @Override
    public void notifyPromoteFinish(Transaction transaction) {
        notifyTxnStart(transaction);
    }
}
