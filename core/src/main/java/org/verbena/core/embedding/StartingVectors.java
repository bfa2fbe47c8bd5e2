package org.verbena.core.embedding;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/**
 * Unit vectors of a set width for any word. Training starts from them, and a word that it never saw keeps its own.
 *
 * @param given the vectors of a user's file
 * @param map from the default table's space to the given vectors', a row for each of its components; empty to take its
 *     leading components as they are
 */
public record StartingVectors(Map<String, float[]> given, WordVectors defaults, int width, List<float[]> map) {
    /** The default table's leading components. */
    public static StartingVectors of(WordVectors defaults, int width) {
        return new StartingVectors(Map.of(), defaults, width, List.of());
    }

    /** A new array; empty for a word that nothing can spell. */
    public Optional<float[]> of(String word) {
        return Optional.ofNullable(given.get(word))
                .map(float[]::clone)
                .or(() -> defaults.of(word).map(this::fromDefault))
                .flatMap(WordVectors::unit);
    }

    void write(ModelOutput out) {
        NamedVectors.write(given, out);
        WordVectors.KIND.writer().accept(defaults, out);
        out.writeInt(width);
        out.writeList(map, out::writeFloats);
    }

    static StartingVectors read(ModelInput in) {
        return new StartingVectors(
                NamedVectors.read(in), WordVectors.KIND.reader().apply(in), in.readInt(), in.readList(in::readFloats));
    }

    private float[] fromDefault(float[] vector) {
        if (map.isEmpty()) {
            return Arrays.copyOf(vector, width);
        }
        float[] mapped = new float[width];
        for (int row = 0; row < map.size(); row++) {
            for (int i = 0; i < width; i++) {
                mapped[i] += vector[row] * map.get(row)[i];
            }
        }
        return mapped;
    }
}
