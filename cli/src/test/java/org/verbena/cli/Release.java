package org.verbena.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.verbena.store.Folders;
import org.verbena.training.cache.SharedCache;

/**
 * The releases whose stores and backups must go on opening. Each is taken from git's history and built once, into the
 * user's cache, so that the tests try what it really wrote. Add one here whenever a new store format is released.
 */
enum Release {
    V0_1_0("543e84087a3ff474f8cd3ebbfab8c26700ae0a4a", 1);

    private final String commit;
    private final int format;

    Release(String commit, int format) {
        this.commit = commit;
        this.format = format;
    }

    int format() {
        return format;
    }

    /** Runs this release's command. Its launcher has Maven build the jars the first time. */
    Cli.Result run(Object... arguments) {
        Path sources = sources();
        Stream<Object> words = Stream.concat(Stream.of(sources.resolve("verbena")), Stream.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words.map(String::valueOf).toArray(String[]::new));
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("JAVA_OPTS", "-Xmx2g -XX:TieredStopAtLevel=1");
        return Cli.start(command).await();
    }

    /** Skips the test where the history is missing, as in a shallow clone. */
    private Path sources() {
        Path sources = SharedCache.folder().resolve("releases").resolve(commit);
        if (Files.exists(sources)) {
            return sources;
        }
        assumeTrue(isInHistory(), "The git history with release " + commit + " is not here.");
        try {
            Path work = Files.createTempDirectory(Files.createDirectories(sources.resolveSibling("")), "unpacking");
            try {
                Path tar = work.resolve("sources.tar");
                execute("git", "archive", "--prefix=sources/", "--output=" + tar, commit)
                        .succeeded();
                execute("tar", "-xf", tar.toString(), "-C", work.toString()).succeeded();
                Folders.rename(work.resolve("sources"), sources);
            } finally {
                Folders.delete(work);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sources;
    }

    private boolean isInHistory() {
        try {
            return execute("git", "cat-file", "-e", commit).exit() == 0;
        } catch (UncheckedIOException noGit) {
            return false;
        }
    }

    private static Cli.Result execute(String... command) {
        return Cli.start(new ProcessBuilder(command).directory(Cli.ROOT.toFile()))
                .await();
    }
}
