package org.verbena.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.disk.Store;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;
import org.verbena.training.cache.CodeDigest;

/** The demo sample as a store. It is built once for each version of the code, and all test processes share it. */
public final class DemoStore {
    private static final Path HOME = Cli.ROOT.resolve("cli/target/test-demo");

    private DemoStore() {}

    /** Copies the store to a new or empty folder, and returns that folder. */
    public static synchronized Path copyTo(Path folder) {
        Path store = HOME.resolve(CodeDigest.running().ofAll());
        try (FileChannel lock = FileChannel.open(HOME.resolveSibling("test-demo.lock"), CREATE, WRITE)) {
            lock.lock();
            if (!Store.exists(store)) {
                Folders.delete(HOME);
                Build.run(store, BuildRequest.adding(DemoSample.writeTo(HOME.resolve("sample"))), Progress.SILENT);
            }
            return copy(store, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
