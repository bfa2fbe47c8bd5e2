package org.verbena.store.loading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.store.BadFileException;

/**
 * An RDF file as it was when it was loaded. It is known by its content; its size and time only save reading it.
 *
 * @param statements the name of the {@link StatementFile} with what it said. Format 1 kept none.
 * @param base what its relative IRIs were resolved against, if they hold its name. It outlasts a renaming.
 */
record LoadedFile(
        String path,
        long size,
        String modified,
        String sha256,
        long badLines,
        @Nullable String statements,
        @Nullable String base) {
    /** A smaller file is always read, since an edit can leave its size and time as they were. */
    private static final long ALWAYS_HASHED_BYTES = 16 << 20;

    /** The file as it is now, not yet loaded. */
    static LoadedFile of(Path file, @Nullable LoadedFile known) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new IOException("it is a pipe or a device. A build reads its RDF twice, so save it as a file.");
            }
            long size = Files.size(file);
            String modified = Files.getLastModifiedTime(file).toString();
            if (known != null && size >= ALWAYS_HASHED_BYTES && known.size == size && known.modified.equals(modified)) {
                return new LoadedFile(file.toString(), size, modified, known.sha256, 0, null, null);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return new LoadedFile(file.toString(), size, modified, DigestUtils.sha256Hex(in), 0, null, null);
            }
        } catch (IOException e) {
            String reason = e instanceof AccessDeniedException ? "permission denied." : e.getMessage();
            throw new BadFileException(file, "Cannot read " + file + ": " + reason, e);
        }
    }

    Path file() {
        return Path.of(path);
    }

    boolean hasContentOf(@Nullable LoadedFile other) {
        return other != null && sha256.equals(other.sha256);
    }

    LoadedFile loadedAs(long badLineCount, @Nullable String statementFile, @Nullable String usedBase) {
        return new LoadedFile(path, size, modified, sha256, badLineCount, statementFile, usedBase);
    }

    LoadedFile at(String otherPath) {
        return new LoadedFile(otherPath, size, modified, sha256, badLines, statements, base);
    }
}
