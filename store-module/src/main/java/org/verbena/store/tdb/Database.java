package org.verbena.store.tdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.base.file.ProcessFileLock;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.dboe.transaction.txn.TransactionException;
import org.apache.jena.dboe.transaction.txn.journal.Journal;
import org.apache.jena.dboe.transaction.txn.journal.JournalEntryType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sys.JenaSystem;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.sys.DatabaseConnection;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;

/** A TDB2 database that this process holds. */
public final class Database implements AutoCloseable {
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    static {
        JenaSystem.init();
    }

    private final Path folder;
    private final DatasetGraph dataset;
    private boolean closed;

    private Database(Path folder, DatasetGraph dataset) {
        this.folder = folder;
        this.dataset = dataset;
    }

    public static Database open(Path path) {
        Path folder = realFolder(path);
        if (!OPEN.add(folder)) {
            throw held(folder, "this process");
        }
        try {
            Location location = Location.create(folder);
            dropTornJournal(folder, location);
            return new Database(folder, GuardedDatabase.guard(DatabaseMgr.connectDatasetGraph(location)));
        } catch (RuntimeException e) {
            OPEN.remove(folder);
            throw e;
        }
    }

    public DatasetGraph dataset() {
        return dataset;
    }

    /** The bytes that the database has written, live or dead. Its files are sparse, so their lengths say little. */
    public long bytesUsed() {
        return dataset.calculateRead(() -> {
            DatasetGraphTDB tdb = tdb();
            NodeTable nodes = tdb.getTripleTable().getNodeTupleTable().getNodeTable();
            List<BPlusTree> trees = new ArrayList<>(List.of(LoaderOps.ntBPTree(nodes)));
            for (NodeTupleTable table : List.of(
                    tdb.getTripleTable().getNodeTupleTable(), tdb.getQuadTable().getNodeTupleTable())) {
                List.of(table.getTupleTable().getIndexes()).forEach(index -> trees.add(LoaderOps.idxBTree(index)));
            }
            long blocks = trees.stream()
                    .mapToLong(tree -> tree.getNodeManager().allocLimit()
                            + tree.getRecordsMgr().allocLimit())
                    .sum();
            return blocks * tdb.getStoreParams().getBlockSize()
                    + LoaderOps.ntDataFile(nodes).length();
        });
    }

    /** A checksum of the user's statements. Called inside a transaction. */
    public String fingerprint() {
        return Fingerprint.of(tdb());
    }

    /** Rewrites the database without the blocks that past writes left dead. */
    public void compact(Progress progress) {
        Compaction.run(dataset, Compaction.OldFolder.DELETE, progress);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try {
                TDBInternal.expel(dataset, true);
            } finally {
                OPEN.remove(folder);
            }
        }
    }

    private DatasetGraphTDB tdb() {
        return TDBInternal.getDatasetGraphTDB(dataset);
    }

    private static Path realFolder(Path path) {
        try {
            return (Files.isDirectory(path) ? path : Files.createDirectories(path)).toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * A crash in the middle of a journal entry leaves a database that TDB2 refuses to open. With no commit before that
     * entry, the journal holds only a write that never took place.
     */
    private static void dropTornJournal(Path folder, Location location) {
        ProcessFileLock lock = DatabaseConnection.lockForLocation(location);
        if (lock.isLockedHere()) {
            return;
        }
        if (!lock.tryLock()) {
            ProcessFileLock.release(lock);
            throw held(folder, "another process");
        }
        try {
            Folders.list(folder).stream()
                    .filter(storage -> storage.getFileName().toString().matches("Data-\\d+"))
                    .max(Comparator.naturalOrder())
                    .ifPresent(storage -> dropIfTorn(Journal.create(Location.create(storage))));
        } finally {
            ProcessFileLock.release(lock);
        }
    }

    private static void dropIfTorn(Journal journal) {
        List<JournalEntryType> entries = new ArrayList<>();
        try {
            journal.entries().forEachRemaining(entry -> entries.add(entry.getType()));
        } catch (TransactionException torn) {
            if (!entries.contains(JournalEntryType.COMMIT)) {
                journal.reset();
            }
        } finally {
            journal.close();
        }
    }

    private static VerbenaException held(Path folder, String holder) {
        return new VerbenaException("The database " + folder + " is in use by " + holder
                + ", such as a server or a build. Stop it or wait for it to end."
                + " While 'verbena serve' runs, its workbench can add RDF and rebuild.");
    }
}
