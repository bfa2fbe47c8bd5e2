package org.verbena.core.embedding;

import java.util.LinkedHashMap;
import java.util.Map;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/** Vectors by name in a model file, exact and in their order. */
final class NamedVectors {
    private NamedVectors() {}

    static void write(Map<String, float[]> vectors, ModelOutput out) {
        out.writeInt(vectors.size());
        vectors.forEach((name, vector) -> {
            out.writeString(name);
            out.writeFloats(vector);
        });
    }

    static Map<String, float[]> read(ModelInput in) {
        Map<String, float[]> vectors = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            vectors.put(in.readString(), in.readFloats());
        }
        return vectors;
    }
}
