package org.verbena.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.verbena.cli.server.RunningServer;
import org.verbena.store.Folders;
import org.verbena.store.VerbenaException;
import org.verbena.store.disk.Backup;
import org.verbena.store.disk.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Write a store's data and models to one zip archive, even while it is served.")
final class BackupCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1",
            paramLabel = "ARCHIVE",
            description = "The file to write. An earlier backup is replaced once the new one is whole.")
    private Path archive;

    @Override
    public void run() {
        if (Files.exists(archive) && !Backup.isReplaceable(archive)) {
            throw new VerbenaException(archive + " exists, and is not a backup. Choose another name.");
        }
        Path partial = archive.resolveSibling(archive.getFileName() + ".partial");
        try {
            PathUtils.createParentDirectories(archive.toAbsolutePath());
            try (OutputStream out = Files.newOutputStream(partial)) {
                write(out);
            }
            Backup.verify(partial);
            Folders.sync(partial);
            Folders.rename(partial, archive);
            String size = FileUtils.byteCountToDisplaySize(Files.size(archive));
            System.err.println("Backed up " + store + " to " + archive + " (" + size + ").");
            if (!Backup.hasModels(archive)) {
                System.err.println("  The store's models are missing or damaged, so the archive has the data and"
                        + " curation without them. 'verbena build' makes them again.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Folders.delete(partial);
        }
    }

    private void write(OutputStream out) {
        Optional<RunningServer> server = RunningServer.find(store);
        if (server.isPresent()) {
            server.get().backup(out);
            return;
        }
        try (Store open = Store.open(store)) {
            open.backup(out);
        }
    }
}
