package org.verbena.training.embedding;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.verbena.core.Progress;
import org.verbena.training.embedding.Task.Contrast;
import smile.math.MathEx;
import smile.math.TimeFunction;

/**
 * Stochastic gradient descent on the margin ranking loss. Most examples soon meet the margin and change nothing, so the
 * threads only sift a batch for those that do not, and one thread then learns from them in order. That makes the
 * result the same on any number of threads.
 */
final class Trainer {
    static final int EPOCHS = 5;

    private static final float MARGIN = 1;
    private static final double LEARNING_RATE = 0.1;
    private static final int BATCH = 8192;
    private static final int SLICE = 256;

    private final float[][] rows;
    private final List<Task> tasks;
    private final int[] order;

    /** Trains the rows in place. */
    Trainer(float[][] rows, List<Task> tasks) {
        this.rows = rows;
        this.tasks = tasks;
        this.order =
                IntStream.range(0, tasks.stream().mapToInt(Task::size).sum()).toArray();
    }

    void run(Regimen regimen, long seed, int threads, Progress progress) {
        int batches = (order.length + BATCH - 1) / BATCH;
        TimeFunction rate = regimen == Regimen.PAPER
                ? TimeFunction.constant(LEARNING_RATE)
                : TimeFunction.linear(LEARNING_RATE, Math.max(1, EPOCHS * batches), LEARNING_RATE / 20);
        Random random = new Random(seed);
        ForkJoinPool pool = new ForkJoinPool(threads);
        try (Progress.Stage stage = progress.stage("Joint embedding", (long) EPOCHS * order.length)) {
            for (int epoch = 0; epoch < EPOCHS; epoch++) {
                IntArrays.shuffle(order, random);
                for (int batch = 0; batch < batches; batch++) {
                    int start = batch * BATCH;
                    int size = Math.min(BATCH, order.length - start);
                    learn(sift(start, size, random.nextLong(), pool), (float) rate.apply(epoch * batches + batch));
                    stage.advance(size);
                }
            }
        } finally {
            pool.shutdown();
        }
    }

    /** The examples that miss the margin, with null in the place of each other one. */
    private @Nullable Contrast[] sift(int start, int size, long seed, ForkJoinPool pool) {
        @Nullable Contrast[] missed = new Contrast[size];
        IntStream slices = IntStream.range(0, (size + SLICE - 1) / SLICE).parallel();
        pool.submit(() -> slices.forEach(slice -> {
                    SplittableRandom random = new SplittableRandom(seed + slice);
                    Sums sums = new Sums();
                    for (int i = slice * SLICE; i < Math.min(size, (slice + 1) * SLICE); i++) {
                        Contrast contrast = draw(order[start + i], random);
                        missed[i] = contrast != null && sums.missesMargin(contrast) ? contrast : null;
                    }
                }))
                .join();
        return missed;
    }

    private @Nullable Contrast draw(int example, SplittableRandom random) {
        int task = 0;
        int within = example;
        while (within >= tasks.get(task).size()) {
            within -= tasks.get(task++).size();
        }
        return tasks.get(task).draw(within, random);
    }

    private void learn(@Nullable Contrast[] missed, float rate) {
        Sums sums = new Sums();
        for (Contrast contrast : missed) {
            if (contrast != null && sums.missesMargin(contrast)) {
                addToRows(contrast.anchor(), rate, sums.difference);
                addToRows(contrast.better(), rate, sums.anchor);
                addToRows(contrast.worse(), -rate, sums.anchor);
            }
        }
    }

    private void addToRows(int[] bag, float factor, float[] step) {
        for (int row : bag) {
            addScaled(rows[row], factor, step);
        }
    }

    static void addScaled(float[] target, float factor, float[] source) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * source[i];
        }
    }

    /** One thread's room for the two vectors that give both the loss and its gradient. */
    private final class Sums {
        private final float[] anchor = new float[JointEmbedding.WIDTH];
        private final float[] difference = new float[JointEmbedding.WIDTH];

        boolean missesMargin(Contrast contrast) {
            Arrays.fill(anchor, 0);
            Arrays.fill(difference, 0);
            addRows(anchor, 1, contrast.anchor());
            addRows(difference, 1, contrast.better());
            addRows(difference, -1, contrast.worse());
            return MathEx.dot(anchor, difference) < MARGIN;
        }

        private void addRows(float[] sum, float sign, int[] bag) {
            for (int row : bag) {
                addScaled(sum, sign, rows[row]);
            }
        }
    }
}
