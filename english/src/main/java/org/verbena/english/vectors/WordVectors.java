package org.verbena.english.vectors;

import java.nio.IntBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * A table of vectors for words and word pieces, one byte a component. A word that it lacks is spelt from the pieces,
 * and a phrase is the sum of its words. Thread-safe.
 */
public final class WordVectors {
    public static final ModelKind<WordVectors> KIND =
            new ModelKind<>("word-vectors", WordVectors.class, WordVectors::write, WordVectors::read);

    /** Marks a piece that continues a word, as in "##ing". */
    public static final String CONTINUATION = "##";

    private static final int LONGEST_PIECE = 24;
    private static final int SHORTEST_COMPOUND_PART = 4;

    private final int width;
    private final List<String> entries;
    private final Map<String, Integer> rows;
    private final float[] scales;
    private final IntBuffer components;

    private WordVectors(int width, List<String> entries, float[] scales, IntBuffer components) {
        this.width = width;
        this.entries = entries;
        this.scales = scales;
        this.components = components;
        this.rows = new HashMap<>(2 * entries.size());
        for (int row = 0; row < entries.size(); row++) {
            rows.put(entries.get(row), row);
        }
    }

    /** A table of lower-case words and pieces. A vector's length is the weight of its word in a phrase. */
    public static WordVectors from(Map<String, float[]> vectors) {
        Map<String, float[]> sorted = new TreeMap<>(vectors);
        int width =
                sorted.values().stream().findFirst().map(first -> first.length).orElse(0);
        float[] scales = new float[sorted.size()];
        int[] packed = new int[sorted.size() * intsPerRow(width)];
        int row = 0;
        for (float[] vector : sorted.values()) {
            if (vector.length != width) {
                throw new IllegalArgumentException("Vectors of widths " + width + " and " + vector.length);
            }
            for (float value : vector) {
                scales[row] = Math.max(scales[row], Math.abs(value) / Byte.MAX_VALUE);
            }
            for (int i = 0; i < width; i++) {
                int level = Math.round(vector[i] / scales[row]);
                packed[row * intsPerRow(width) + i / Integer.BYTES] |= (level & 0xFF) << shift(i);
            }
            row++;
        }
        return new WordVectors(width, List.copyOf(sorted.keySet()), scales, IntBuffer.wrap(packed));
    }

    public int width() {
        return width;
    }

    /** The unit vector of a word or phrase, whatever its case and accents; empty if none of its words can be spelt. */
    public Optional<float[]> of(String wordOrPhrase) {
        float[] sum = new float[width];
        for (String word : words(wordOrPhrase)) {
            Integer row = rows.get(word);
            if (row != null) {
                addRow(row, 1, sum);
            } else {
                spell(word).ifPresent(spelt -> add(spelt, sum));
            }
        }
        return unit(sum);
    }

    /** The words of a text as the table holds them: letters and digits, in lower case and without accents. */
    public static List<String> words(String text) {
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT) + " ";
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < folded.length(); i = folded.offsetByCodePoints(i, 1)) {
            int character = folded.codePointAt(i);
            if (Character.isLetterOrDigit(character)) {
                word.appendCodePoint(character);
            } else if (!word.isEmpty() && Character.getType(character) != Character.NON_SPACING_MARK) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }

    /** From -1 to 1; 0 if either vector is all zeros. */
    public static double cosine(float[] a, float[] b) {
        double lengths = Math.sqrt(dot(a, a) * dot(b, b));
        return lengths == 0 ? 0 : dot(a, b) / lengths;
    }

    /** Takes the longest piece each time. Long pieces say more about a word than short ones, so they weigh more. */
    private Optional<float[]> spell(String word) {
        float[] sum = new float[width];
        int start = 0;
        while (start < word.length()) {
            int end = Math.min(word.length(), start + LONGEST_PIECE);
            while (end > start && pieceRow(word, start, end) < 0) {
                end--;
            }
            if (end == start) {
                return Optional.empty();
            }
            addRow(pieceRow(word, start, end), end - start, sum);
            start = end;
        }
        return unit(sum);
    }

    private int pieceRow(String word, int start, int end) {
        String piece = word.substring(start, end);
        if (start == 0) {
            return rows.getOrDefault(piece, -1);
        }
        int asWord = piece.length() < SHORTEST_COMPOUND_PART ? -1 : rows.getOrDefault(piece, -1);
        return rows.getOrDefault(CONTINUATION + piece, asWord);
    }

    private void addRow(int row, float weight, float[] sum) {
        int[] packed = new int[intsPerRow(width)];
        components.get(row * packed.length, packed);
        float scale = weight * scales[row];
        for (int i = 0; i < width; i++) {
            sum[i] += scale * (byte) (packed[i / Integer.BYTES] >> shift(i));
        }
    }

    /** Adds a vector to a sum, in place. */
    public static void add(float[] vector, float[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += vector[i];
        }
    }

    /** Scales a vector to length 1, in place; empty if it is all zeros. */
    public static Optional<float[]> unit(float[] vector) {
        float length = (float) Math.sqrt(dot(vector, vector));
        if (length == 0) {
            return Optional.empty();
        }
        for (int i = 0; i < vector.length; i++) {
            vector[i] /= length;
        }
        return Optional.of(vector);
    }

    public static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static int intsPerRow(int width) {
        return (width + Integer.BYTES - 1) / Integer.BYTES;
    }

    private static int shift(int component) {
        return component % Integer.BYTES * Byte.SIZE;
    }

    private void write(ModelOutput out) {
        int[] packed = new int[components.limit()];
        components.get(0, packed);
        out.writeInt(width);
        out.writeList(entries, out::writeString);
        out.writeFloats(scales);
        out.writeInts(packed);
    }

    private static WordVectors read(ModelInput in) {
        return new WordVectors(in.readInt(), in.readList(in::readString), in.readFloats(), in.readMappedInts());
    }
}
