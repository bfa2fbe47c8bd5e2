package org.verbena.training.vectors;

import java.util.Arrays;
import smile.math.MathEx;

/** Vectors are kept as floats, while Smile's matrices work in doubles. */
final class Floats {
    private Floats() {}

    static float[] of(double[] values) {
        float[] vector = new float[values.length];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) values[i];
        }
        return vector;
    }

    static double[] toDoubles(float[] vector) {
        double[] values = new double[vector.length];
        Arrays.setAll(values, i -> vector[i]);
        return values;
    }

    /** Scales the vector in place, and returns it. */
    static float[] withLength(double length, float[] vector) {
        float factor = (float) (length / MathEx.norm(vector));
        for (int i = 0; i < vector.length; i++) {
            vector[i] *= factor;
        }
        return vector;
    }
}
