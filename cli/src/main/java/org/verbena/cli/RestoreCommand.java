package org.verbena.cli;

import java.nio.file.Path;
import org.verbena.store.disk.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Make a new store from a backup.")
final class RestoreCommand implements Runnable {
    @Parameters(
            index = "0",
            paramLabel = "ARCHIVE",
            description = "What 'verbena backup' wrote, or a dump of the RDF alone, such as Fuseki's .nq.gz.")
    private Path archive;

    @Parameters(index = "1", paramLabel = "STORE", description = "A new or empty folder.")
    private Path store;

    @Override
    public void run() {
        try (ConsoleProgress progress = new ConsoleProgress()) {
            Backup.restore(archive, store, progress);
            System.err.println("Restored " + store + " from " + archive + ".");
        }
    }
}
