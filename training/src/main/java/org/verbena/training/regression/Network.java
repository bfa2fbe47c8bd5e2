package org.verbena.training.regression;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import smile.math.BFGS;
import smile.math.DifferentiableMultivariateFunction;
import smile.math.MathEx;

/**
 * A softmax regression over some features and a few hidden units, fitted by Smile's L-BFGS. Smile's own {@code MLP} takes
 * no weights and no labels that are only partly known, and has no direct path from a feature to a class.
 *
 * @param weights a row for each feature and one for the bias, with a column for each class and then each hidden unit;
 *     then a row for each hidden unit, with a column for each class
 */
public record Network(int features, int hidden, int classes, double[][] weights) {
    /** How often the loss's gradient may be worked out. Stopping there also guards against overfitting. */
    private static final int MAX_STEPS = 150;

    /** L-BFGS gives up where the loss is not convex, so it is started afresh after at most so many steps. */
    private static final int STEPS_PER_START = 50;

    private static final int HISTORY = 10;
    private static final double TOLERANCE = 1e-4;
    private static final double INITIAL_RANGE = 0.3;

    /**
     * One row to fit.
     *
     * @param possible for each class, whether the row may be of it
     */
    public record Example(float[] features, boolean[] possible, double weight) {}

    /** The same examples always give the same network. */
    public static Network fit(List<Example> examples, int features, int hidden, int classes, double l2Penalty) {
        double[][] weights = new double[features + 1 + hidden][];
        Arrays.setAll(weights, row -> new double[row <= features ? classes + hidden : classes]);
        Network network = new Network(features, hidden, classes, weights);
        double[] parameters = new SplittableRandom(1)
                .doubles(flat(weights).length, -INITIAL_RANGE, INITIAL_RANGE)
                .toArray();
        Loss loss = new Loss(network, examples, l2Penalty, new AtomicInteger());
        while (loss.steps().get() < MAX_STEPS) {
            BFGS.minimize(loss, HISTORY, parameters, TOLERANCE, STEPS_PER_START);
        }
        network.set(parameters);
        return network;
    }

    /** The log of each class's probability, up to a constant. */
    public double[] logits(float[] values) {
        return Arrays.copyOf(forward(values), classes);
    }

    /** The logits, then the hidden units' outputs. */
    private double[] forward(float[] values) {
        double[] sums = weights[features].clone();
        for (int i = 0; i < features; i++) {
            addScaled(sums, values[i], weights[i]);
        }
        for (int unit = 0; unit < hidden; unit++) {
            double sum = sums[classes + unit];
            // Softsign is shaped like tanh, and much cheaper.
            sums[classes + unit] = sum / (1 + Math.abs(sum));
            addScaled(sums, sums[classes + unit], weights[features + 1 + unit]);
        }
        return sums;
    }

    private void set(double[] parameters) {
        int next = 0;
        for (double[] row : weights) {
            System.arraycopy(parameters, next, row, 0, row.length);
            next += row.length;
        }
    }

    private static double[] flat(double[][] rows) {
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    }

    private static void addScaled(double[] target, double factor, double[] source) {
        for (int i = 0; factor != 0 && i < Math.min(source.length, target.length); i++) {
            target[i] += factor * source[i];
        }
    }

    /** The negative log of the probability that each example is of a class that it may be of, with an L2 penalty. */
    private record Loss(Network network, List<Example> examples, double l2Penalty, AtomicInteger steps)
            implements DifferentiableMultivariateFunction {
        @Override
        public double f(double[] parameters) {
            return loss(parameters, new double[0][]);
        }

        @Override
        public double g(double[] parameters, double[] gradient) {
            steps.incrementAndGet();
            double[][] slopes = new double[network.weights.length][];
            Arrays.setAll(slopes, row -> new double[network.weights[row].length]);
            double loss = loss(parameters, slopes);
            double[] flat = flat(slopes);
            Arrays.setAll(gradient, i -> flat[i] + l2Penalty * parameters[i]);
            return loss;
        }

        /** Adds to the slopes, unless there are none. */
        private double loss(double[] parameters, double[][] slopes) {
            network.set(parameters);
            double loss = l2Penalty * MathEx.dot(parameters, parameters) / 2;
            for (Example example : examples) {
                double[] outputs = network.forward(example.features());
                double[] probabilities = Arrays.copyOf(outputs, network.classes);
                MathEx.softmax(probabilities);
                double possible = Double.MIN_NORMAL;
                for (int i = 0; i < probabilities.length; i++) {
                    possible += example.possible()[i] ? probabilities[i] : 0;
                }
                loss -= example.weight() * Math.log(possible);
                if (slopes.length > 0) {
                    double[] errors = new double[outputs.length];
                    for (int i = 0; i < probabilities.length; i++) {
                        errors[i] =
                                example.weight() * probabilities[i] * (example.possible()[i] ? 1 - 1 / possible : 1);
                    }
                    propagateBack(example.features(), outputs, errors, slopes);
                }
            }
            return loss;
        }

        private void propagateBack(float[] values, double[] outputs, double[] errors, double[][] slopes) {
            for (int unit = 0; unit < network.hidden; unit++) {
                int row = network.features + 1 + unit;
                double output = outputs[network.classes + unit];
                double slope = (1 - Math.abs(output)) * (1 - Math.abs(output));
                for (int i = 0; i < network.classes; i++) {
                    errors[network.classes + unit] += slope * errors[i] * network.weights[row][i];
                }
                addScaled(slopes[row], output, errors);
            }
            for (int i = 0; i <= network.features; i++) {
                addScaled(slopes[i], i < network.features ? values[i] : 1, errors);
            }
        }
    }
}
