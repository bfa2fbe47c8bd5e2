package org.verbena.training.learning;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.verbena.store.Lex;
import org.verbena.training.corpus.TextFiles;

/** Short digests that tell whether earlier work still holds. */
final class Digests {
    private static final int LENGTH = 24;

    private Digests() {}

    static String of(String... parts) {
        return DigestUtils.sha256Hex(String.join("\n", parts)).substring(0, LENGTH);
    }

    /** Of the names and content of files, and of the files in folders. */
    static String ofFiles(List<Path> paths) {
        return of(paths.stream()
                .flatMap(path -> TextFiles.list(path).stream())
                .map(file -> file.getFileName() + " " + content(file))
                .collect(Collectors.joining("\n")));
    }

    /** Of the running code, since another version may mine or train differently. */
    static String ofCode() {
        return of(stamp(Digests.class), stamp(Lex.class));
    }

    private static String stamp(Class<?> type) {
        String location =
                type.getProtectionDomain().getCodeSource().getLocation().toString();
        Path jar = Path.of(URI.create(location));
        return Files.isRegularFile(jar) ? content(jar) : location;
    }

    private static String content(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
