package org.verbena.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;

/** The demo sample as a store, built once for each process of tests. */
public final class DemoStore {
    private static final Path HOME = Cli.ROOT.resolve("cli/target/test-demo-" + System.getProperty("verbena.fork"));

    private static boolean built;

    private DemoStore() {}

    /** Copies the store to a new or empty folder, and returns that folder. */
    public static synchronized Path copyTo(Path folder) {
        if (!built) {
            Folders.delete(HOME);
            BuildRequest request = BuildRequest.adding(DemoSample.writeTo(HOME.resolve("sample")));
            Build.run(HOME.resolve("store"), request, Progress.SILENT);
            built = true;
        }
        return copy(HOME.resolve("store"), folder);
    }

    /** Copies a closed store with {@code cp}, which keeps TDB2's files sparse. */
    public static Path copy(Path store, Path folder) {
        try {
            Files.createDirectories(folder);
            Process copy = new ProcessBuilder("cp", "-R", store + File.separator + ".", folder.toString()).start();
            if (copy.onExit().join().exitValue() != 0) {
                throw new IOException("Cannot copy " + store + " to " + folder);
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
