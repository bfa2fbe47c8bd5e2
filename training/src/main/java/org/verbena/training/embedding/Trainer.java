package org.verbena.training.embedding;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Progress;
import org.verbena.training.embedding.Task.Contrast;
import smile.math.MathEx;
import smile.math.TimeFunction;

/**
 * Stochastic gradient descent on the margin ranking loss. Most examples soon meet the margin and change nothing, so the
 * threads only search a batch for those that do not, and one thread then learns from them in order. That makes the
 * result the same on any number of threads.
 */
final class Trainer {
    private static final int EPOCHS = 5;
    private static final float MARGIN = 1;

    /** Examples are shuffled in runs, so that the rows of a triple's sentences are fetched from memory once. */
    private static final int RUN_LENGTH = GeneratedSentences.PER_TRIPLE;

    private static final int SLICE_SIZE = 64 * RUN_LENGTH;
    private static final int BATCH_SIZE = 32 * SLICE_SIZE;
    private static final float[] ZEROS = new float[EmbeddingTraining.WIDTH];

    private final float[][] rows;
    private final List<Task> tasks;
    private final int[] runs;

    /** Trains the rows in place. */
    Trainer(float[][] rows, List<Task> tasks) {
        this.rows = rows;
        this.tasks = tasks;
        int examples = tasks.stream().mapToInt(Task::size).sum();
        this.runs = IntStream.range(0, (examples + RUN_LENGTH - 1) / RUN_LENGTH).toArray();
    }

    void run(TrainingOptions options, long seed, int threads, Progress progress) {
        int places = runs.length * RUN_LENGTH;
        int batches = (places + BATCH_SIZE - 1) / BATCH_SIZE;
        TimeFunction rate = options.learningRate(Math.max(1, EPOCHS * batches));
        Random random = new Random(seed);
        ForkJoinPool pool = new ForkJoinPool(threads);
        try (Progress.Stage stage = progress.stage("Joint embedding", (long) EPOCHS * places)) {
            for (int epoch = 0; epoch < EPOCHS; epoch++) {
                IntArrays.shuffle(runs, random);
                for (int batch = 0; batch < batches; batch++) {
                    int start = batch * BATCH_SIZE;
                    int size = Math.min(BATCH_SIZE, places - start);
                    learn(findViolations(start, size, random.nextLong(), pool), (float)
                            rate.apply(epoch * batches + batch));
                    stage.advance(size);
                }
            }
        } finally {
            pool.shutdown();
        }
    }

    /** The examples that violate the margin, with null in the place of each other one. */
    private @Nullable Contrast[] findViolations(int start, int size, long seed, ForkJoinPool pool) {
        @Nullable Contrast[] violations = new Contrast[size];
        IntStream slices =
                IntStream.range(0, (size + SLICE_SIZE - 1) / SLICE_SIZE).parallel();
        pool.submit(() -> slices.forEach(slice -> {
                    SplittableRandom random = new SplittableRandom(seed + slice);
                    Sums sums = new Sums();
                    for (int i = slice * SLICE_SIZE; i < Math.min(size, (slice + 1) * SLICE_SIZE); i++) {
                        Contrast contrast = draw(runs[(start + i) / RUN_LENGTH] * RUN_LENGTH + i % RUN_LENGTH, random);
                        violations[i] = contrast != null && sums.violatesMargin(contrast) ? contrast : null;
                    }
                }))
                .join();
        return violations;
    }

    private @Nullable Contrast draw(int example, SplittableRandom random) {
        int within = example;
        for (Task task : tasks) {
            if (within < task.size()) {
                return task.draw(within, random);
            }
            within -= task.size();
        }
        return null;
    }

    private void learn(@Nullable Contrast[] violations, float rate) {
        Sums sums = new Sums();
        for (Contrast contrast : violations) {
            if (contrast != null && sums.violatesMargin(contrast)) {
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

    /** One thread's buffers for the two vectors that give both the loss and its gradient. */
    private final class Sums {
        private final float[] anchor = new float[EmbeddingTraining.WIDTH];
        private final float[] difference = new float[EmbeddingTraining.WIDTH];

        boolean violatesMargin(Contrast contrast) {
            Arrays.fill(anchor, 0);
            Arrays.fill(difference, 0);
            addRows(anchor, 1, contrast.anchor());
            addRows(difference, 1, contrast.better());
            addRows(difference, -1, contrast.worse());
            return MathEx.dot(anchor, difference) < MARGIN;
        }

        /** Four rows at a time, as a loop over so few floats costs more to start and end than to run. */
        private void addRows(float[] sum, float sign, int[] bag) {
            for (int next = 0; next < bag.length; next += 4) {
                float[] a = row(bag, next);
                float[] b = row(bag, next + 1);
                float[] c = row(bag, next + 2);
                float[] d = row(bag, next + 3);
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += sign * (a[i] + b[i] + c[i] + d[i]);
                }
            }
        }

        private float[] row(int[] bag, int index) {
            return index < bag.length ? rows[bag[index]] : ZEROS;
        }
    }
}
