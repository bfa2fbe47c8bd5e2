package org.verbena.store.tdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.sys.Names;
import org.apache.jena.dboe.transaction.txn.TransactionCoordinator;
import org.apache.jena.riot.system.StreamRDFOps;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.sys.StoreConnection;
import org.verbena.store.Folders;
import org.verbena.store.Progress;

/**
 * Frees the blocks that past writes left dead, by copying a database into its next {@code Data-} folder. Writers wait
 * for the copy. Readers never wait, and those that are running finish on the old folder. Jena's own compaction changes
 * terms, and fails and hangs under readers.
 */
public final class Compaction {
    /** What becomes of the {@code Data-} folder that was copied. */
    public enum OldFolder {
        KEEP,
        DELETE
    }

    private final GuardedDatabase database;
    private final Storage old;
    private final Path oldFolder;
    private final Path newFolder;

    private Compaction(GuardedDatabase database) {
        this.database = database;
        this.old = database.transactions().storage();
        this.oldFolder = old.folder().toPath();
        int number = Integer.parseInt(oldFolder.getFileName().toString().replace("Data-", ""));
        this.newFolder = oldFolder.resolveSibling(String.format(Locale.ROOT, "Data-%04d", number + 1));
    }

    /** Whether the dataset is kept on disk by a store's or a {@code lex:Dataset}'s TDB2 database. */
    public static boolean appliesTo(DatasetGraph dataset) {
        return GuardedDatabase.beneath(dataset)
                .filter(database -> database.container().hasContainerPath())
                .isPresent();
    }

    /** Returns when the old folder's last reader has ended. Called outside a transaction. */
    public static void run(DatasetGraph dataset, OldFolder oldFolder, Progress progress) {
        if (!appliesTo(dataset)) {
            throw new IllegalArgumentException("Not a store's or a lex:Dataset's TDB2 database on disk");
        }
        GuardedDatabase database = GuardedDatabase.beneath(dataset).orElseThrow();
        Storage old = database.transactions().withoutWriters(() -> new Compaction(database).replaceStorage(progress));
        // Never unlocked, as the storage is not used again.
        old.use().writeLock().lock();
        StoreConnection.release(old.stock().getLocation());
        if (oldFolder == OldFolder.DELETE) {
            Folders.delete(old.folder().toPath());
        }
    }

    /** Returns the storage that was replaced. */
    private Storage replaceStorage(Progress progress) {
        // TDB2 clears away a folder with this name after a crash.
        Path work = newFolder.resolveSibling(newFolder.getFileName() + "-tmp");
        Path copy = work.resolve(BulkLoad.FIRST_STORAGE);
        try {
            Folders.delete(work);
            copySettings(oldFolder.resolveSibling(""), work);
            copySettings(oldFolder, copy);
            copyStatements(work, progress);
            switchTo(copy);
            return old;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Folders.delete(work);
        }
    }

    /** The user's own layout of the files, and the optimizer's statistics. */
    private static void copySettings(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        for (Path file : Folders.list(from)) {
            if (file.endsWith(Names.TDB_CONFIG_FILE) || file.toString().endsWith(".opt")) {
                Files.copy(file, to.resolve(file.getFileName()));
            }
        }
    }

    private void copyStatements(Path work, Progress progress) {
        DatasetGraph dataset = database.container();
        try (Progress.Stage stage = progress.stage("Compacting", Progress.UNKNOWN);
                BulkLoad load = BulkLoad.into(work, Progress.SILENT)) {
            dataset.executeRead(() -> StreamRDFOps.datasetToStream(dataset, new CountingStream(load, stage)));
            load.commit();
        }
    }

    private void switchTo(Path copy) throws IOException {
        try {
            Folders.rename(copy, newFolder);
            database.switchTo(Storage.of(openNewFolder()));
        } catch (IOException | RuntimeException | Error e) {
            // Later writes go to the old folder, so it must stay the one that is opened.
            if (Files.exists(newFolder)) {
                Location location = Location.create(newFolder);
                Folders.rename(newFolder, copy);
                StoreConnection.release(location);
            }
            throw e;
        }
    }

    private DatasetGraphTDB openNewFolder() {
        DatasetGraphTDB opened = StoreConnection.connectCreate(
                        Location.create(newFolder),
                        old.stock().getStoreParams(),
                        old.stock().getReorderTransform())
                .getDatasetGraphTDB();
        TransactionCoordinator before = old.transactions().getTxnMgr();
        TransactionCoordinator after = opened.getTxnSystem().getTxnMgr();
        // The count of versions goes on, and a text index still takes part in each commit.
        after.takeOverFrom(before);
        after.modifyConfig(() -> before.listExternals().forEach(after::addExternal));
        return opened;
    }
}
