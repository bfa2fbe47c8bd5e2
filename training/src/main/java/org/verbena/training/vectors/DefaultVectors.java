package org.verbena.training.vectors;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.training.cache.Digests;
import org.verbena.training.cache.SharedCache;

/** The table that every store holds: each of MiniLM's word pieces and the commoner whole words, encoded once. */
public final class DefaultVectors {
    private static final int WIDTH = 256;
    private static final int FURTHER_WORDS = 20_000;
    private static final int BATCH_SIZE = 128;

    /** A word with this share of all text counts half in a phrase. Only function words come near it. */
    private static final double HALF_WEIGHT_SHARE = 0.01;

    private static final Pattern WORD_OR_PIECE = Pattern.compile("(##)?[\\p{L}\\p{N}]+");

    private DefaultVectors() {}

    public static WordVectors load(Progress progress) {
        return SharedCache.get(WordVectors.KIND, () -> plan(progress));
    }

    /** The small table in the cache's key has the first entry of each batch. */
    private static SharedCache.Plan<WordVectors> plan(Progress progress) {
        WordFrequencies frequencies = WordFrequencies.count();
        return withEncoder(encoder -> {
            List<List<String>> batches = batches(entries(encoder, frequencies), encoder);
            List<List<String>> few = batches(batches.stream().map(batch -> batch.get(0)), encoder);
            String key = Digests.of(
                    batches.toString(),
                    Integer.toString(Projection.SAMPLE_SIZE),
                    Digests.ofModel(WordVectors.KIND, table(few, encoder, frequencies, Progress.SILENT)));
            return new SharedCache.Plan<>(
                    key, () -> withEncoder(reopened -> table(batches, reopened, frequencies, progress)));
        });
    }

    private static <T> T withEncoder(Function<MiniLm, T> work) {
        try (MiniLm encoder = MiniLm.open()) {
            return work.apply(encoder);
        } catch (IOException | OrtException | UnsatisfiedLinkError e) {
            throw new VerbenaException("Cannot make the default word vectors on this machine: " + e.getMessage(), e);
        }
    }

    private static WordVectors table(
            List<List<String>> batches, MiniLm encoder, WordFrequencies frequencies, Progress progress) {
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
            for (int start = 0; start < alike.size(); start += BATCH_SIZE) {
                batches.add(alike.subList(start, Math.min(alike.size(), start + BATCH_SIZE)));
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
