package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines of a stream. Unlike a reader, it can tell which line is not UTF-8 and go on to the next. */
final class Lines {
    static final int LONGEST = 64 << 20;

    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private int start;
    private int end = -1;
    private long number;

    Lines(InputStream in) {
        this.in = in;
    }

    /** The next line, which may end in LF, CRLF or CR; null after the last. */
    @Nullable
    String next() throws IOException {
        boolean afterReturn = end >= 0 && end < filled && buffer[end] == '\r';
        start = Math.min(end + 1, filled);
        end = start;
        if (afterReturn && (end < filled || fill()) && buffer[end] == '\n') {
            start = ++end;
        }
        do {
            end = lineEnd(buffer, end, filled);
        } while (end == filled && fill());
        if (start == filled) {
            return null;
        }
        number++;
        return new String(buffer, start, end - start, UTF_8);
    }

    long number() {
        return number;
    }

    /** Whether the line last returned is what its bytes say. */
    boolean isUtf8(String line) {
        if (line.indexOf('\uFFFD') < 0) {
            return true;
        }
        byte[] bytes = line.getBytes(UTF_8);
        return Arrays.equals(bytes, 0, bytes.length, buffer, start, end);
    }

    /** The line last returned and all that follows it. */
    InputStream rest() {
        return new SequenceInputStream(new ByteArrayInputStream(buffer, start, filled - start), in);
    }

    private static int lineEnd(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            if (bytes[i] == '\n' || bytes[i] == '\r') {
                return i;
            }
        }
        return to;
    }

    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, filled - start);
            filled -= start;
            end -= start;
            start = 0;
        }
        if (filled == LONGEST) {
            throw new IOException("line " + (number + 1) + " is longer than the limit of " + (LONGEST >> 20) + " MB");
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        filled += Math.max(count, 0);
        return count >= 0;
    }
}
