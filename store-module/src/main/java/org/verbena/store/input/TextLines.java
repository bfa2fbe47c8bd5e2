package org.verbena.store.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/** The numbered lines of a UTF-8 file, which may be compressed. */
public final class TextLines implements AutoCloseable {
    /** Some thirty times the longest Wikipedia article. */
    public static final int LONGEST_LINE_MB = 16;

    private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*<(!doctype html|html)\\b");

    private final InputStream content;
    private final String name;
    private final Lines lines;
    private final boolean lenient;

    public TextLines(Path file) {
        this(Compression.open(file), file.toString());
    }

    public TextLines(InputStream content, String name) {
        this(content, name, false);
    }

    private TextLines(InputStream content, String name, boolean lenient) {
        this.content = content;
        this.name = name;
        this.lines = new Lines(content, LONGEST_LINE_MB);
        this.lenient = lenient;
    }

    /** Lines that have U+FFFD in place of any bytes that are not UTF-8. */
    public static TextLines lenient(InputStream content, String name) {
        return new TextLines(content, name, true);
    }

    /** The next line, or null at the end. */
    public @Nullable String next() {
        try {
            String line = lines.next();
            if (line != null && (line.indexOf(0) >= 0 || !(lenient || lines.isUtf8(line)))) {
                throw fault("this is not UTF-8 text. Save the file as UTF-8");
            }
            return line;
        } catch (Lines.TooLong e) {
            throw fault("the line is longer than the limit of " + LONGEST_LINE_MB + " MB");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first line that is not blank, or null if there is none. A web page saved in a file's place is refused. */
    public @Nullable String first() {
        String line = nextFilled();
        if (line != null && WEB_PAGE.matcher(line).lookingAt()) {
            throw fault("this is an HTML page, perhaps the error page of a failed download");
        }
        return line;
    }

    /** The next line that is not blank, or null at the end. */
    public @Nullable String nextFilled() {
        String line = next();
        while (line != null && line.isBlank()) {
            line = next();
        }
        return line;
    }

    /** An error that names the file and the line last read. */
    public VerbenaException fault(String cause) {
        return fault(name, number(), cause);
    }

    static VerbenaException fault(String name, long line, String cause) {
        return new VerbenaException(name + ", line " + line + ": " + cause + ".");
    }

    long number() {
        return lines.number();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(content);
    }
}
