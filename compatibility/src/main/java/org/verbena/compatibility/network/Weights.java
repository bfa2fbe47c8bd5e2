package org.verbena.compatibility.network;

import java.util.List;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/** A network's weights, as arrays in an order that the network defines. Immutable. */
public final class Weights {
    private final List<float[]> arrays;

    public Weights(List<float[]> arrays) {
        this.arrays = arrays.stream().map(float[]::clone).toList();
    }

    public static Weights read(ModelInput in) {
        return new Weights(in.readList(in::readFloats));
    }

    public void write(ModelOutput out) {
        out.writeList(arrays, out::writeFloats);
    }

    public List<float[]> copy() {
        return arrays.stream().map(float[]::clone).toList();
    }

    float[] get(int position) {
        return arrays.get(position);
    }

    /** An input times a matrix that is stored input by input. */
    static float[] product(float[] input, float[] matrix) {
        float[] units = new float[matrix.length / input.length];
        for (int i = 0; i < input.length; i++) {
            for (int unit = 0; unit < units.length; unit++) {
                units[unit] += input[i] * matrix[i * units.length + unit];
            }
        }
        return units;
    }
}
