package org.verbena.training.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import smile.feature.extraction.PCA;
import smile.math.matrix.Matrix;

/** Narrows vectors to their leading principal components. */
final class Projection {
    static final int SAMPLE_SIZE = 12_000;
    private static final int BLOCK_SIZE = 2048;

    private final double[] centre;
    private final Matrix axes;

    private Projection(double[] centre, Matrix axes) {
        this.centre = centre;
        this.axes = axes;
    }

    /** Fits on an even sample. Fewer vectors than the width give only as many components as there are vectors. */
    static Projection fit(List<float[]> vectors, int width) {
        Blas.useOneThread();
        int size = Math.min(SAMPLE_SIZE, vectors.size());
        double[][] sample = IntStream.range(0, size)
                .mapToObj(i -> vectors.get((int) ((long) i * vectors.size() / size)))
                .map(Floats::toDoubles)
                .toArray(double[][]::new);
        PCA pca = PCA.fit(sample);
        return new Projection(pca.center(), pca.getProjection(Math.min(width, size)).projection);
    }

    List<float[]> apply(List<float[]> vectors) {
        List<float[]> narrowed = new ArrayList<>(vectors.size());
        for (int start = 0; start < vectors.size(); start += BLOCK_SIZE) {
            Matrix block =
                    axes.mm(centredColumns(vectors.subList(start, Math.min(vectors.size(), start + BLOCK_SIZE))));
            for (int column = 0; column < block.ncol(); column++) {
                narrowed.add(Floats.of(block.col(column)));
            }
        }
        return narrowed;
    }

    private Matrix centredColumns(List<float[]> vectors) {
        Matrix columns = new Matrix(centre.length, vectors.size());
        for (int column = 0; column < vectors.size(); column++) {
            float[] vector = vectors.get(column);
            for (int i = 0; i < centre.length; i++) {
                columns.set(i, column, vector[i] - centre[i]);
            }
        }
        return columns;
    }
}
