package org.verbena.training.compatibility;

import static smile.math.blas.Layout.COL_MAJOR;
import static smile.math.blas.Transpose.NO_TRANSPOSE;
import static smile.math.blas.Transpose.TRANSPOSE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.verbena.compatibility.network.Weights;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.vectors.Blas;
import smile.math.blas.BLAS;

/** Trains a network over two frozen name vectors with Adam. A batch goes through Smile as one matrix product. */
public abstract sealed class NetworkTrainer permits DiscompTrainer, DrcompTrainer {
    static final int BATCH_SIZE = 256;

    // Adam's decay rates for the mean and the mean square of the gradients.
    private static final float BETA_1 = 0.9f;
    private static final float BETA_2 = 0.999f;
    private static final float WEIGHT_DECAY = 0.02f;

    final List<float[]> weights;
    final List<float[]> gradients;
    final int width;
    final int units;

    NetworkTrainer(Weights start, int width) {
        this.weights = start.copy();
        this.gradients = zeros();
        this.width = width;
        this.units = weights.get(0).length / width;
    }

    /** Adds to the gradients those of the loss on a batch, whose vectors are given one after another. */
    abstract void learn(float[] firsts, float[] seconds, float[] targets, int size);

    /** Examples with a name that has no vector are left out. The learning rate falls to 0 by the last batch. */
    public final Weights train(List<TrainingPair> examples, WordVectors vectors, int epochs, double rate, long seed) {
        Blas.useOneThread();
        Map<String, Optional<float[]>> known = new HashMap<>();
        List<TrainingPair> usable = new ArrayList<>(examples);
        usable.removeIf(
                example -> known.computeIfAbsent(example.first(), vectors::of).isEmpty()
                        || known.computeIfAbsent(example.second(), vectors::of).isEmpty());
        float[] firsts = new float[BATCH_SIZE * width];
        float[] seconds = new float[BATCH_SIZE * width];
        float[] targets = new float[BATCH_SIZE];
        List<float[]> means = zeros();
        List<float[]> squares = zeros();
        Random random = new Random(seed);
        double steps = epochs * Math.ceil((double) usable.size() / BATCH_SIZE);
        int step = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(usable, random);
            for (int start = 0; start < usable.size(); start += BATCH_SIZE) {
                int size = Math.min(BATCH_SIZE, usable.size() - start);
                for (int i = 0; i < size; i++) {
                    TrainingPair example = usable.get(start + i);
                    System.arraycopy(
                            known.computeIfAbsent(example.first(), vectors::of).orElseThrow(),
                            0,
                            firsts,
                            i * width,
                            width);
                    System.arraycopy(
                            known.computeIfAbsent(example.second(), vectors::of).orElseThrow(),
                            0,
                            seconds,
                            i * width,
                            width);
                    targets[i] = (float) example.target();
                }
                learn(firsts, seconds, targets, size);
                double falling = rate * (1 - step / steps);
                step++;
                double warming = Math.sqrt(1 - Math.pow(BETA_2, step)) / (1 - Math.pow(BETA_1, step));
                for (int i = 0; i < weights.size(); i++) {
                    descend(weights.get(i), gradients.get(i), means.get(i), squares.get(i), (float)
                            (falling * warming));
                }
            }
        }
        return new Weights(weights);
    }

    /** Sets {@code sums}, or with {@code kept} 1 adds to it, the product of a batch and a matrix of weights. */
    final void forward(float[] matrix, float[] batch, int size, float kept, float[] sums) {
        BLAS.engine.gemm(
                COL_MAJOR,
                NO_TRANSPOSE,
                NO_TRANSPOSE,
                units,
                size,
                width,
                1f,
                matrix,
                units,
                batch,
                width,
                kept,
                sums,
                units);
    }

    /** Adds to a matrix's gradient what the errors of its sums call for. */
    final void backward(float[] errors, float[] batch, int size, float[] gradient) {
        BLAS.engine.gemm(
                COL_MAJOR,
                NO_TRANSPOSE,
                TRANSPOSE,
                units,
                width,
                size,
                1f,
                errors,
                units,
                batch,
                width,
                1f,
                gradient,
                units);
    }

    static float[] gaussian(int length, double spread, Random random) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = (float) (spread * random.nextGaussian());
        }
        return values;
    }

    private static void descend(float[] weights, float[] gradient, float[] mean, float[] square, float rate) {
        for (int i = 0; i < weights.length; i++) {
            // The small terms keep an idle unit's averages from becoming subnormal, which is very slow.
            mean[i] = BETA_1 * mean[i] + (1 - BETA_1) * gradient[i] + 1e-20f;
            square[i] = BETA_2 * square[i] + (1 - BETA_2) * gradient[i] * gradient[i] + 1e-12f;
            weights[i] -= rate * (mean[i] / (float) Math.sqrt(square[i]) + WEIGHT_DECAY * weights[i]);
        }
        Arrays.fill(gradient, 0);
    }

    private List<float[]> zeros() {
        return weights.stream().map(array -> new float[array.length]).toList();
    }
}
