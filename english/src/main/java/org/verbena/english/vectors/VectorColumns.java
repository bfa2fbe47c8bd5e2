package org.verbena.english.vectors;

import java.util.List;

/**
 * Vectors of one width, laid out so that another's dot products with all of them come quickly. The JVM adds up a single
 * dot product one float at a time, but works on many separate sums at once. Immutable.
 */
public final class VectorColumns {
    private final int size;

    /** A row for each component, with a column for each vector. */
    private final float[][] components;

    private VectorColumns(int size, float[][] components) {
        this.size = size;
        this.components = components;
    }

    public static VectorColumns of(List<float[]> vectors) {
        float[][] components = new float[vectors.isEmpty() ? 0 : vectors.get(0).length][vectors.size()];
        for (int column = 0; column < vectors.size(); column++) {
            float[] vector = vectors.get(column);
            for (int i = 0; i < components.length; i++) {
                components[i][column] = vector[i];
            }
        }
        return new VectorColumns(vectors.size(), components);
    }

    /**
     * The dot product with each vector, in their order.
     *
     * @param runningSums how many sums the components are dealt into, which decides the rounding. Those left over
     *     after the last full round go to the first
     */
    public float[] dots(float[] vector, int runningSums) {
        float[][] sums = new float[runningSums][size];
        int dealt = components.length - components.length % runningSums;
        for (int i = 0; i < components.length; i++) {
            addScaled(sums[i < dealt ? i % runningSums : 0], vector[i], components[i]);
        }
        for (int next = 1; next < runningSums; next++) {
            WordVectors.add(sums[next], sums[0]);
        }
        return sums[0];
    }

    private static void addScaled(float[] target, float factor, float[] source) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * source[i];
        }
    }
}
