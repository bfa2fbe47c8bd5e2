package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream. Unlike a reader, it limits a line's length, can tell which line is not UTF-8 and go on to the
 * next, and can hand the remaining bytes to a parser.
 */
final class Lines {
    private final InputStream in;
    private final int longest;
    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private long number;

    /** Where the current line starts in the buffer. Other offsets count from here, since a refill moves it. */
    private int start;

    private int length;
    private int lengthWithBreak;

    Lines(InputStream in, int longestInMegabytes) {
        this.in = in;
        this.longest = longestInMegabytes << 20;
    }

    /** The next line, which may end in LF, CRLF or CR; null after the last. */
    @Nullable
    String next() throws IOException {
        start += lengthWithBreak;
        number++;
        length = endOfLine(0);
        lengthWithBreak = afterBreak(length);
        return lengthWithBreak == 0 ? null : text(0, length);
    }

    long number() {
        return number;
    }

    /** Whether the current line is what its bytes say. */
    boolean isUtf8(String line) {
        if (line.indexOf('\uFFFD') < 0) {
            return true;
        }
        byte[] bytes = line.getBytes(UTF_8);
        return Arrays.equals(bytes, 0, bytes.length, buffer, start, start + length);
    }

    /** Looks ahead: the text from the current line's break to the end of the next line that matches, or of the stream. */
    String textThrough(Predicate<String> wanted) throws IOException {
        int end = length;
        for (int from = lengthWithBreak; has(from); from = afterBreak(end)) {
            end = endOfLine(from);
            if (wanted.test(text(from, end))) {
                return text(length, end);
            }
        }
        return text(length, afterBreak(end));
    }

    /** The current line, even one that is too long, and all that follows it. */
    InputStream rest() {
        return new SequenceInputStream(new ByteArrayInputStream(buffer, start, filled - start), in);
    }

    private String text(int from, int to) {
        return new String(buffer, start + from, to - from, UTF_8);
    }

    private int endOfLine(int from) throws IOException {
        int offset = from;
        while (has(offset)) {
            for (int i = start + offset; i < filled; i++) {
                if (buffer[i] == '\n' || buffer[i] == '\r') {
                    return i - start;
                }
            }
            offset = filled - start;
        }
        return offset;
    }

    private int afterBreak(int end) throws IOException {
        if (!has(end)) {
            return end;
        }
        return buffer[start + end] == '\r' && has(end + 1) && buffer[start + end + 1] == '\n' ? end + 2 : end + 1;
    }

    /** Reads on until the buffer holds the byte at this offset; false if the stream ends before it. */
    private boolean has(int offset) throws IOException {
        while (start + offset >= filled) {
            if (start > 0) {
                System.arraycopy(buffer, start, buffer, 0, filled - start);
                filled -= start;
                start = 0;
            }
            if (filled >= longest) {
                throw new TooLong();
            }
            if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * filled);
            }
            int count = in.read(buffer, filled, buffer.length - filled);
            if (count < 0) {
                return false;
            }
            filled += count;
        }
        return true;
    }

    /** The current line is longer than the limit. */
    static final class TooLong extends IOException {
        private static final long serialVersionUID = 1L;
    }
}
