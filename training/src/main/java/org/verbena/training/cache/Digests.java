package org.verbena.training.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.verbena.store.model.ModelFile;
import org.verbena.store.model.ModelKind;
import org.verbena.training.corpus.TextFiles;

/** Short digests that tell whether earlier work still holds. */
public final class Digests {
    private static final int LENGTH = 24;

    private Digests() {}

    public static String of(String... parts) {
        return DigestUtils.sha256Hex(String.join("\n", parts)).substring(0, LENGTH);
    }

    /** A digest of the names and contents of some files. A folder stands for the files in it. */
    public static String ofFiles(List<Path> paths) {
        return of(paths.stream()
                .flatMap(path -> TextFiles.list(path).stream())
                .map(file -> file.getFileName() + " " + (Files.isReadable(file) ? content(file) : "unreadable"))
                .collect(Collectors.joining("\n")));
    }

    /** A digest of a model as its file would hold it. */
    public static <T> String ofModel(ModelKind<T> kind, T model) {
        try {
            Path file = Files.createTempFile("verbena-", ModelFile.EXTENSION);
            try {
                ModelFile.write(file, kind, Map.of(), model);
                return of(content(file));
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write a temporary file: " + e.getMessage(), e);
        }
    }

    private static String content(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
