package org.verbena.training.vectors;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.verbena.core.embedding.StartingVectors;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import smile.math.MathEx;
import smile.math.matrix.Matrix;

/** Reads a user's word vectors as those that the joint embedding starts from. */
public final class UserVectors {
    /** Files list the commonest words first. This many are kept besides those asked for, as any phrase may hold them. */
    private static final int COMMON_WORDS = 50_000;

    private static final int WORDS_TO_FIT = 20_000;
    private static final double L2_PENALTY = 0.1;

    private UserVectors() {}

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
    private static List<float[]> fitMap(WordVectors defaults, Map<String, float[]> given) {
        List<Map.Entry<float[], float[]>> pairs = given.entrySet().stream()
                .flatMap(entry ->
                        defaults.of(entry.getKey()).map(source -> Map.entry(source, entry.getValue())).stream())
                .limit(WORDS_TO_FIT)
                .toList();
        if (pairs.isEmpty()) {
            return List.of();
        }
        Blas.useOneThread();
        Matrix sources = matrix(pairs.stream().map(Map.Entry::getKey).toList());
        Matrix map = sources.tm(matrix(pairs.stream().map(Map.Entry::getValue).toList()));
        sources.ata().addDiag(L2_PENALTY).cholesky(true).solve(map);
        return Arrays.stream(map.toArray()).map(Floats::of).toList();
    }

    private static Matrix matrix(List<float[]> rows) {
        return Matrix.of(rows.stream().map(Floats::toDoubles).toArray(double[][]::new));
    }
}
