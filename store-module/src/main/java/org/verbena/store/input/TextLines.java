package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/** The numbered lines of a UTF-8 file, which may be compressed. */
public final class TextLines implements AutoCloseable {
    /** Some thirty times the longest Wikipedia article. */
    public static final int LONGEST_LINE_MB = 16;

    private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*<(!doctype html|html)\\b");

    private final String name;
    private final BufferedReader reader;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private long number;
    private long bytesInLine;

    public TextLines(Path file) {
        this(Compression.open(file), file.toString());
    }

    public TextLines(InputStream content, String name) {
        this.name = name;
        InputStream bounded = new ProxyInputStream(content) {
            @Override
            protected void afterRead(int bytes) {
                bytesInLine += bytes;
                if (bytesInLine > LONGEST_LINE_MB << 20) {
                    throw fault("the line is longer than the limit of " + LONGEST_LINE_MB + " MB");
                }
            }
        };
        // Lines are split as bytes and decoded one by one, so that a bad byte is reported with its line.
        this.reader = new BufferedReader(new InputStreamReader(bounded, ISO_8859_1));
    }

    /** The next line, or null at the end. */
    public @Nullable String next() {
        number++;
        bytesInLine = 0;
        try {
            String bytes = reader.readLine();
            if (bytes == null) {
                return null;
            }
            if (bytes.indexOf(0) >= 0) {
                throw notText();
            }
            return decoder.decode(ByteBuffer.wrap(bytes.getBytes(ISO_8859_1))).toString();
        } catch (CharacterCodingException e) {
            throw notText();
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
        return new VerbenaException(name + ", line " + number + ": " + cause + ".");
    }

    private VerbenaException notText() {
        return fault("this is not UTF-8 text. Save the file as UTF-8");
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(reader);
    }
}
