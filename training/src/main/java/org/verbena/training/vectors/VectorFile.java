package org.verbena.training.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.TextLines;

/** Streams a file of word vectors: GloVe, word2vec as text or binary, or fastText's .vec. */
final class VectorFile {
    private static final int WIDEST = 4096;
    private static final int LONGEST_WORD = 10_000;
    private static final int PEEK = 1 << 16;
    private static final String FASTTEXT_MODEL_MAGIC = "\u00ba\u0016O/";
    private static final String BLANKS = " \t";
    private static final Pattern HEADER = Pattern.compile("\\s*(\\d{1,10})[ \\t]+(\\d{1,9})[ \\t]*\\r?\\n");
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x1f]");
    private static final Pattern TEXT_ROW =
            Pattern.compile("\\s*+[^\\n]{1,200}?[ \\t][-+.,0-9eE]+[ \\t][-+.,0-9eE]+\\s");

    private final Path file;
    private final Predicate<String> wanted;
    private final BiConsumer<String, float[]> sink;

    private VectorFile(Path file, Predicate<String> wanted, BiConsumer<String, float[]> sink) {
        this.file = file;
        // word2vec cuts long words short, even within a character. Such a word is skipped.
        this.wanted = word -> word.indexOf('\uFFFD') < 0 && wanted.test(word);
        this.sink = sink;
    }

    /** Hands over the wanted words in the file's order. The numbers of the others are not parsed. */
    static void read(Path file, Predicate<String> wanted, BiConsumer<String, float[]> sink) {
        try (InputStream in = new BufferedInputStream(Compression.open(file), PEEK)) {
            new VectorFile(file, wanted, sink).read(in);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    private void read(InputStream in) throws IOException {
        in.mark(PEEK);
        String start = new String(in.readNBytes(PEEK), ISO_8859_1);
        in.reset();
        if (start.startsWith(FASTTEXT_MODEL_MAGIC)) {
            throw new VerbenaException(file + " is a fastText model. Give the .vec file that comes with it.");
        }
        Matcher header = HEADER.matcher(start);
        if (!header.lookingAt()) {
            readGlove(TextLines.lenient(in, file.toString()));
            return;
        }
        long count = Long.parseLong(header.group(1));
        int width = checked(Integer.parseInt(header.group(2)));
        String rows = start.substring(header.end());
        long found;
        if (TEXT_ROW.matcher(rows).lookingAt()
                && !CONTROL.matcher(StringUtils.left(rows, 4 * width)).find()) {
            TextLines lines = TextLines.lenient(in, file.toString());
            lines.first();
            found = readRows(lines, width);
        } else {
            in.skipNBytes(header.end());
            found = readBinary(in, count, width);
        }
        if (found < count) {
            throw new VerbenaException("%s is truncated: its first line promises %d vectors, and it holds %d."
                    .formatted(file, count, found));
        }
    }

    private void readGlove(TextLines lines) {
        String first = lines.first();
        if (first == null) {
            throw new VerbenaException(file + " holds no vectors.");
        }
        String[] fields = StringUtils.split(first, BLANKS);
        int width = 0;
        while (width < fields.length - 1 && isNumber(fields[fields.length - 1 - width])) {
            width++;
        }
        if (width < 2) {
            throw lines.fault("expected a word and its numbers, with spaces between them and points for decimals");
        }
        readRow(first, checked(width), lines);
        readRows(lines, width);
    }

    private long readRows(TextLines lines, int width) {
        long rows = 0;
        for (String line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
            readRow(line, width, lines);
            rows++;
        }
        return rows;
    }

    /** The last fields are the vector, since a word may hold spaces, or be nothing else. */
    private void readRow(String line, int width, TextLines lines) {
        String[] fields = StringUtils.split(line, BLANKS);
        int wordFields = fields.length - width;
        boolean blankWord = wordFields == 0 && line.startsWith(" ");
        if ((wordFields < 1 && !blankWord) || (wordFields > 1 && isDecimal(fields[wordFields - 1]))) {
            throw lines.fault("expected a word and %d numbers, and found %d".formatted(width, fields.length - 1));
        }
        String word = String.join(" ", Arrays.copyOf(fields, wordFields));
        if (!wanted.test(word)) {
            return;
        }
        float[] vector = new float[width];
        for (int i = 0; i < width; i++) {
            vector[i] = NumberUtils.toFloat(fields[wordFields + i], Float.NaN);
            if (!Float.isFinite(vector[i])) {
                throw lines.fault("'" + StringUtils.abbreviate(fields[wordFields + i], 40) + "' is not a number");
            }
        }
        sink.accept(word, vector);
    }

    private long readBinary(InputStream in, long count, int width) throws IOException {
        byte[] bytes = new byte[width * Float.BYTES];
        for (long row = 0; row < count; row++) {
            String word = binaryWord(in);
            if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
                return row;
            }
            if (wanted.test(word)) {
                float[] vector = new float[width];
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer()
                        .get(vector);
                for (float value : vector) {
                    if (!Float.isFinite(value)) {
                        throw damaged("vector " + (row + 1) + " holds a value that is not a number");
                    }
                }
                sink.accept(word, vector);
            }
        }
        return count;
    }

    private String binaryWord(InputStream in) throws IOException {
        ByteArrayOutputStream word = new ByteArrayOutputStream();
        for (int next = in.read(); next != ' ' && next >= 0; next = in.read()) {
            word.write(next);
            if (word.size() > LONGEST_WORD) {
                throw damaged("a word is longer than " + LONGEST_WORD + " bytes");
            }
        }
        return word.toString(UTF_8).strip();
    }

    private int checked(int width) {
        if (width < 2 || width > WIDEST) {
            throw new VerbenaException("The vectors in %s have %d components, and Verbena takes from 2 to %d."
                    .formatted(file, width, WIDEST));
        }
        return width;
    }

    private VerbenaException damaged(String why) {
        return new VerbenaException(file + " is not a sound word2vec file: " + why + ".");
    }

    private static boolean isNumber(String field) {
        return Float.isFinite(NumberUtils.toFloat(field, Float.NaN));
    }

    private static boolean isDecimal(String field) {
        return field.contains(".") && isNumber(field);
    }
}
