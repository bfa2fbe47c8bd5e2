package org.verbena.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.verbena.store.VerbenaException;
import org.verbena.store.tdb.Tdb;

/** Turns what went wrong into one message that says what to do. Only a bug gets a stack trace. */
public final class Faults {
    private static final int STATUS = 1;

    /** The last is how a full disk shows in a memory-mapped file. */
    private static final Pattern NO_SPACE =
            Pattern.compile("No space left|quota exceeded|File too large|unsafe memory access");

    private Faults() {}

    /** The message for a fault that the user can mend. */
    public static Optional<String> explain(Throwable fault) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(fault);
        return causes.stream()
                .flatMap(cause -> shortage(cause).stream())
                .findFirst()
                .or(() ->
                        causes.stream().flatMap(cause -> other(cause).stream()).findFirst())
                .or(() -> causes.stream()
                        .filter(Tdb::isFault)
                        .map(cause -> "TDB2 cannot use the database (" + cause.getMessage()
                                + "). If it is damaged, restore a backup or build a new store.")
                        .findFirst());
    }

    static int report(Throwable fault) {
        Optional<String> message = explain(fault);
        System.err.println("verbena: " + message.orElse("an unexpected fault. Please report it with this trace."));
        if (message.isEmpty()) {
            System.err.print(ExceptionUtils.getStackTrace(fault));
        }
        return STATUS;
    }

    static int reportLostOutput() {
        return report(lostOutput());
    }

    static VerbenaException lostOutput() {
        return new VerbenaException("The output is incomplete: its disk is full, or its reader has stopped.");
    }

    private static Optional<String> shortage(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return Optional.of("Out of memory with a heap of " + megabytes + " MB. Give Java more, as in JAVA_OPTS=-Xmx"
                    + Math.max(2, (megabytes >> 9) + 1) + "g, and run the command again.");
        }
        boolean fromDisk = cause instanceof IOException || cause instanceof InternalError;
        if (fromDisk && NO_SPACE.matcher(String.valueOf(cause.getMessage())).find()) {
            return Optional.of("The disk is full (" + cause.getMessage()
                    + "). Free some space or use a larger disk, and run the command again.");
        }
        return Optional.empty();
    }

    private static Optional<String> other(Throwable cause) {
        if (cause instanceof UnsatisfiedLinkError) {
            return Optional.of("A native library cannot be loaded (" + cause.getMessage() + "). Building needs"
                    + " Linux with glibc 2.29 or later, macOS or Windows; see Platforms in docs/production.md.");
        }
        if (cause instanceof AccessDeniedException denied) {
            return Optional.of("Permission denied for " + denied.getFile() + ".");
        }
        if (cause instanceof NoSuchFileException missing) {
            return Optional.of(missing.getFile() + " does not exist.");
        }
        if (cause instanceof FileSystemException refused) {
            return Optional.of("Cannot use " + refused.getMessage());
        }
        boolean plain = cause instanceof VerbenaException || cause instanceof IOException;
        return plain ? Optional.ofNullable(cause.getMessage()) : Optional.empty();
    }
}
