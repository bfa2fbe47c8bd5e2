package org.verbena.store.tdb;

import java.io.File;
import org.apache.jena.query.ReadWrite;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.verbena.store.VerbenaException;

/** Keeps an {@link AbortGuard} on a dataset across compactions, and refuses to commit on a full disk. */
final class GuardedWrites extends DatasetGraphWrapper {
    private static final long LEAST_FREE_BYTES = 1 << 20;

    GuardedWrites(DatasetGraph dataset) {
        super(dataset);
    }

    @Override
    public void begin(TxnType type) {
        if (type != TxnType.READ && !isInTransaction()) {
            AbortGuard.install(getWrapped());
        }
        super.begin(type);
    }

    @Override
    public void begin(ReadWrite mode) {
        begin(TxnType.convert(mode));
    }

    @Override
    public void begin() {
        begin(TxnType.READ_PROMOTE);
    }

    /** A full disk drops writes to TDB2's mapped files, and Java may say so only after the commit. */
    @Override
    public void commit() {
        DatasetGraphTDB tdb = Tdb.beneath(getWrapped());
        if (tdb != null
                && transactionMode() == ReadWrite.WRITE
                && !tdb.getLocation().isMem()) {
            File folder = new File(tdb.getLocation().getDirectoryPath());
            if (folder.getUsableSpace() < LEAST_FREE_BYTES && folder.getTotalSpace() > 0) {
                abort();
                end();
                throw new VerbenaException(
                        "The disk is full at " + folder + ", so nothing was written. Free some space, and try again.");
            }
        }
        super.commit();
    }
}
