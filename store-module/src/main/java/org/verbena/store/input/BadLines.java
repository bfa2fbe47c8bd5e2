package org.verbena.store.input;

import java.nio.file.Path;
import org.verbena.store.VerbenaException;

/** What becomes of the lines of a line-based file that are not RDF. */
@FunctionalInterface
public interface BadLines {
    BadLines STOP = (file, number, line, reason) -> {
        throw new VerbenaException(file + ", line " + number + ": " + reason);
    };

    void reject(Path file, long number, String line, String reason);
}
