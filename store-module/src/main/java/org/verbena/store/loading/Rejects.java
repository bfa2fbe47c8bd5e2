package org.verbena.store.loading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.store.input.BadLines;

/** Saves the bad lines of one RDF file, each under a comment with its number and fault, ready to mend and load. */
final class Rejects implements BadLines, AutoCloseable {
    /** The folder of a store for what its builds left out. */
    static final String FOLDER = "rejects";

    private static final int LONGEST_REASON = 200;

    private final Path file;
    private @Nullable Writer out;
    private long count;
    private String first = "";

    Rejects(Path file) {
        this.file = file;
    }

    @Override
    public void reject(Path source, long number, String line, String reason) {
        String fault =
                "line " + number + ": " + StringUtils.abbreviate(reason.replaceAll("\\p{C}", " "), LONGEST_REASON);
        try {
            if (out == null) {
                PathUtils.createParentDirectories(file);
                out = Files.newBufferedWriter(file, StandardCharsets.UTF_8);
                first = fault;
            }
            out.write("# " + source + ", " + fault + "\n" + line + "\n");
            count++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long count() {
        return count;
    }

    String first() {
        return first;
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
