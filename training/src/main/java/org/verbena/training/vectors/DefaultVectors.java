package org.verbena.training.vectors;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.training.cache.SharedCache;

/** The table that every store holds: each of MiniLM's word pieces and the commoner whole words, encoded once. */
public final class DefaultVectors {
    private static final int WIDTH = 256;
    private static final int FURTHER_WORDS = 20_000;
    private static final int BATCH = 128;

    /** A word with this share of all text counts half in a phrase. Only function words come near it. */
    private static final double HALF_WEIGHT_SHARE = 0.01;

    private static final Pattern WORD_OR_PIECE = Pattern.compile("(##)?[\\p{L}\\p{N}]+");

    /** Names the table in the cache, and in the keys of whatever is trained on it. */
    public static final String KEY = "all-MiniLM-L6-v2, " + FURTHER_WORDS + " further words, " + WIDTH + " wide";

    private DefaultVectors() {}

    public static WordVectors load(Progress progress) {
        return SharedCache.get(WordVectors.KIND, KEY, () -> build(progress));
    }

    private static WordVectors build(Progress progress) {
        try (MiniLm encoder = new MiniLm()) {
            WordFrequencies frequencies = new WordFrequencies();
            List<List<String>> batches = batches(entries(encoder, frequencies), encoder);
            List<String> entries = batches.stream().flatMap(List::stream).toList();
            try (Progress.Stage stage = progress.stage("Word vectors (first run only)", entries.size())) {
                List<float[]> encoded = encode(batches, encoder, stage);
                List<float[]> narrowed = Projection.fit(encoded, WIDTH).apply(encoded);
                Map<String, float[]> table = new HashMap<>();
                for (int i = 0; i < entries.size(); i++) {
                    double weight = HALF_WEIGHT_SHARE / (HALF_WEIGHT_SHARE + frequencies.share(entries.get(i)));
                    table.put(entries.get(i), Floats.withLength(weight, narrowed.get(i)));
                }
                return WordVectors.from(table);
            }
        } catch (IOException | OrtException | UnsatisfiedLinkError e) {
            throw new VerbenaException("Cannot make the default word vectors on this machine: " + e.getMessage(), e);
        }
    }

    private static Stream<String> entries(MiniLm encoder, WordFrequencies frequencies) {
        return Stream.concat(
                encoder.pieces().stream().filter(WORD_OR_PIECE.asMatchPredicate()),
                frequencies
                        .commonestFirst()
                        .filter(word -> !encoder.pieces().contains(word))
                        .limit(FURTHER_WORDS));
    }

    /** The batches are fixed before any thread takes one, so the table is the same on any number of cores. */
    private static List<List<String>> batches(Stream<String> entries, MiniLm encoder) {
        Map<Integer, List<String>> byLength = entries.collect(
                Collectors.groupingBy(entry -> encoder.tokens(entry).length, TreeMap::new, Collectors.toList()));
        List<List<String>> batches = new ArrayList<>();
        for (List<String> alike : byLength.values()) {
            for (int start = 0; start < alike.size(); start += BATCH) {
                batches.add(alike.subList(start, Math.min(alike.size(), start + BATCH)));
            }
        }
        return batches;
    }

    private static List<float[]> encode(List<List<String>> batches, MiniLm encoder, Progress.Stage stage) {
        return batches.parallelStream()
                .flatMap(batch -> {
                    List<float[]> vectors =
                            encoder.encode(batch.stream().map(encoder::tokens).toArray(long[][]::new));
                    stage.advance(batch.size());
                    return vectors.stream();
                })
                .toList();
    }
}
