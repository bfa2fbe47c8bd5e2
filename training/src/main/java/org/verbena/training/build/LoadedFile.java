package org.verbena.training.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.verbena.store.VerbenaException;

/** An RDF file as it was when it was loaded. It is known by its content; its size and time only save reading it. */
record LoadedFile(String path, long size, String modified, String sha256, long badLines) {
    /** The file as it is now. */
    static LoadedFile of(Path file, Iterable<LoadedFile> known) {
        if (!Files.isRegularFile(file)) {
            throw new VerbenaException(
                    file + " is a pipe or a device. A build reads its RDF twice, so save it as a file.");
        }
        try {
            long size = Files.size(file);
            String modified = Files.getLastModifiedTime(file).toString();
            for (LoadedFile each : known) {
                if (each.path.equals(file.toString()) && each.size == size && each.modified.equals(modified)) {
                    return each;
                }
            }
            try (InputStream in = Files.newInputStream(file)) {
                return new LoadedFile(file.toString(), size, modified, DigestUtils.sha256Hex(in), 0);
            }
        } catch (AccessDeniedException e) {
            throw new VerbenaException("Cannot read " + file + ": permission denied.", e);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    LoadedFile withBadLines(long count) {
        return new LoadedFile(path, size, modified, sha256, count);
    }
}
