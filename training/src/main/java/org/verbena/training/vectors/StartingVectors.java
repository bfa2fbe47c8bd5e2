package org.verbena.training.vectors;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;
import smile.math.MathEx;
import smile.math.matrix.Matrix;

/** Unit vectors of a set width for any word, from which training starts. Thread-safe. */
public final class StartingVectors {
    /** Files list the commonest words first. This many are kept besides those asked for, as any phrase may hold them. */
    private static final int COMMON_WORDS = 50_000;

    private static final int WORDS_TO_FIT = 20_000;
    private static final double L2_PENALTY = 0.1;

    private final Map<String, float[]> given;
    private final WordVectors defaults;
    private final int width;

    /** From the default table's space to the given vectors'; null if they share no word. */
    private final @Nullable Matrix map;

    private StartingVectors(Map<String, float[]> given, WordVectors defaults, int width, @Nullable Matrix map) {
        this.given = given;
        this.defaults = defaults;
        this.width = width;
        this.map = map;
    }

    /** The default table's leading components. */
    public static StartingVectors of(WordVectors defaults, int width) {
        return new StartingVectors(Map.of(), defaults, width, null);
    }

    /**
     * The vectors of a user's file, narrowed by PCA or padded with zeros. A word that the file lacks gets its default
     * vector, carried into the file's space by a linear map that is fitted on the words both have.
     */
    public static StartingVectors read(
            Path file, Set<String> needed, WordVectors defaults, int width, Progress progress) {
        Map<String, float[]> given = withWidth(width, wordsOf(file, needed, progress));
        long covered = needed.stream().filter(given::containsKey).count();
        progress.note(String.format(
                Locale.ROOT, "Words with a vector in %s: %,d of the %,d in training", file, covered, needed.size()));
        return new StartingVectors(given, defaults, width, fitMap(defaults, given));
    }

    /** A new array; empty for a word that nothing can spell. */
    public Optional<float[]> of(String word) {
        return Optional.ofNullable(given.get(word))
                .map(float[]::clone)
                .or(() -> defaults.of(word).map(this::fromDefault))
                .filter(vector -> MathEx.norm(vector) > 0)
                .map(vector -> Floats.withLength(1, vector));
    }

    public void write(ModelOutput out) {
        NamedVectors.write(given, out);
        WordVectors.KIND.writer().accept(defaults, out);
        out.writeInt(width);
        out.writeList(map == null ? List.of() : Arrays.asList(map.toArray()), row -> out.writeFloats(Floats.of(row)));
    }

    public static StartingVectors read(ModelInput in) {
        Map<String, float[]> given = NamedVectors.read(in);
        WordVectors defaults = WordVectors.KIND.reader().apply(in);
        int width = in.readInt();
        List<float[]> map = in.readList(in::readFloats);
        return new StartingVectors(given, defaults, width, map.isEmpty() ? null : matrix(map));
    }

    private float[] fromDefault(float[] vector) {
        return map == null ? Arrays.copyOf(vector, width) : Floats.of(map.tv(Floats.toDoubles(vector)));
    }

    /** Where "Paris" and "paris" both have a vector, the one spelt as we spell it wins, and otherwise the first. */
    private static Map<String, float[]> wordsOf(Path file, Set<String> needed, Progress progress) {
        Map<String, float[]> vectors = new LinkedHashMap<>();
        Set<String> exact = new HashSet<>();
        try (Progress.Stage stage = progress.stage("Reading word vectors", Progress.UNKNOWN)) {
            VectorFile.read(
                    file,
                    entry -> {
                        stage.advance(1);
                        List<String> words = WordVectors.words(entry);
                        return words.size() == 1 && (vectors.size() < COMMON_WORDS || needed.contains(words.get(0)));
                    },
                    (entry, vector) -> {
                        String word = WordVectors.words(entry).get(0);
                        if (MathEx.norm(vector) > 0
                                && (entry.equals(word) ? exact.add(word) : !vectors.containsKey(word))) {
                            vectors.put(word, Floats.withLength(1, vector));
                        }
                    });
        }
        if (vectors.size() < 2) {
            throw new VerbenaException(file + " holds vectors for fewer than two words.");
        }
        return vectors;
    }

    private static Map<String, float[]> withWidth(int width, Map<String, float[]> vectors) {
        List<String> words = List.copyOf(vectors.keySet());
        List<float[]> rows = List.copyOf(vectors.values());
        List<float[]> narrow =
                rows.get(0).length > width ? Projection.fit(rows, width).apply(rows) : rows;
        Map<String, float[]> resized = new LinkedHashMap<>();
        for (int i = 0; i < words.size(); i++) {
            resized.put(words.get(i), Arrays.copyOf(narrow.get(i), width));
        }
        return resized;
    }

    /** Ridge regression from the default vectors to the given ones. */
    private static @Nullable Matrix fitMap(WordVectors defaults, Map<String, float[]> given) {
        List<Map.Entry<float[], float[]>> pairs = given.entrySet().stream()
                .flatMap(entry ->
                        defaults.of(entry.getKey()).map(source -> Map.entry(source, entry.getValue())).stream())
                .limit(WORDS_TO_FIT)
                .toList();
        if (pairs.isEmpty()) {
            return null;
        }
        Blas.useOneThread();
        Matrix sources = matrix(pairs.stream().map(Map.Entry::getKey).toList());
        Matrix map = sources.tm(matrix(pairs.stream().map(Map.Entry::getValue).toList()));
        sources.ata().addDiag(L2_PENALTY).cholesky(true).solve(map);
        // Rounded as a model file rounds it, so that a kept embedding scores as the new one did.
        return matrix(Arrays.stream(map.toArray()).map(Floats::of).toList());
    }

    private static Matrix matrix(List<float[]> rows) {
        return Matrix.of(rows.stream().map(Floats::toDoubles).toArray(double[][]::new));
    }
}
