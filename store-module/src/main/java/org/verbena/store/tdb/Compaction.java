package org.verbena.store.tdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.riot.system.StreamRDFOps;
import org.apache.jena.tdb2.store.DatasetGraphSwitchable;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.sys.StoreConnection;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.verbena.store.Folders;
import org.verbena.store.Progress;

/**
 * Copies a database into its next {@code Data-} folder and switches to that. Jena's own compaction does the same, but
 * is slower, holds writers up, and switches under queries that are still reading.
 */
final class Compaction {
    private final DatasetGraphSwitchable dataset;
    private final DatasetGraphTDB old;
    private final Path oldStorage;
    private final Path newStorage;

    Compaction(DatasetGraphSwitchable dataset) {
        this.dataset = dataset;
        this.old = TDBInternal.getDatasetGraphTDB(dataset);
        this.oldStorage = Path.of(old.getLocation().getDirectoryPath());
        int number = Integer.parseInt(oldStorage.getFileName().toString().replace("Data-", ""));
        this.newStorage = oldStorage.resolveSibling(String.format(Locale.ROOT, "Data-%04d", number + 1));
    }

    /** False if something was written meanwhile, and the copy was dropped. */
    boolean run(Progress progress) {
        // TDB2 clears away a folder with this name after a crash.
        Path work = newStorage.resolveSibling(newStorage.getFileName() + "-tmp");
        try {
            long version = dataset.calculateRead(this::version);
            copyTo(work, progress);
            if (!switchTo(work.resolve(BulkLoad.FIRST_STORAGE), version)) {
                return false;
            }
            StoreConnection.release(old.getLocation());
            Folders.delete(oldStorage);
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Folders.delete(work);
        }
    }

    private long version() {
        return old.getTxnSystem().getThreadTransaction().getDataVersion();
    }

    private void copyTo(Path work, Progress progress) throws IOException {
        try (Progress.Stage stage = progress.stage("Compacting", Progress.UNKNOWN);
                BulkLoad load = BulkLoad.into(work, Progress.SILENT)) {
            dataset.executeRead(() -> StreamRDFOps.datasetToStream(dataset, new CountingStream(load, stage)));
            load.commit();
        }
        for (Path file : Folders.list(oldStorage)) {
            if (file.toString().endsWith(".opt")) {
                Files.copy(file, work.resolve(BulkLoad.FIRST_STORAGE).resolve(file.getFileName()));
            }
        }
    }

    private boolean switchTo(Path copy, long versionCopied) throws IOException {
        dataset.startExclusiveMode();
        try {
            if (old.calculateRead(this::version) != versionCopied) {
                return false;
            }
            Folders.rename(copy, newStorage);
            try {
                dataset.set(StoreConnection.connectCreate(Location.create(newStorage))
                        .getDatasetGraphTDB());
                return true;
            } catch (RuntimeException | Error e) {
                // Later writes go to the old folder, so it must stay the one that is opened.
                Folders.rename(newStorage, copy);
                throw e;
            }
        } finally {
            dataset.finishExclusiveMode();
        }
    }
}
