package org.verbena.training.regression;

import java.util.List;
import smile.math.BFGS;
import smile.math.DifferentiableMultivariateFunction;
import smile.math.MathEx;

/**
 * The loss of a logistic regression with an L2 penalty, which Smile's L-BFGS minimises. Smile's own
 * {@code LogisticRegression} does the same, but takes no weights, graded labels or offsets.
 *
 * <p>The coefficients are one for each feature, then the intercept.
 *
 * @param l2Penalty on the features' coefficients
 * @param interceptPenalty 0 to leave the intercept free
 */
public record LogLoss(List<Sample> samples, int features, double l2Penalty, double interceptPenalty)
        implements DifferentiableMultivariateFunction {
    private static final int MAX_ITERATIONS = 500;

    /** How many steps L-BFGS remembers. */
    private static final int HISTORY = 5;

    /**
     * One row of the regression.
     *
     * @param label from 0 to 1
     * @param offset log-odds that the sample has before any coefficient is applied
     */
    public record Sample(double[] features, double label, double weight, double offset) {}

    /**
     * The coefficients with the least loss; zeros if there are no samples.
     *
     * @param tolerance the search ends when the gradient is this small, relative to the loss
     */
    public double[] minimise(double tolerance) {
        double[] coefficients = new double[features + 1];
        // L-BFGS refuses to start where there is no slope.
        double[] gradient = new double[features + 1];
        g(coefficients, gradient);
        if (MathEx.norm(gradient) > 0) {
            BFGS.minimize(this, HISTORY, coefficients, tolerance, MAX_ITERATIONS);
        }
        return coefficients;
    }

    @Override
    public double f(double[] coefficients) {
        return g(coefficients, new double[coefficients.length]);
    }

    /** Returns the loss, and fills in its gradient. */
    @Override
    public double g(double[] coefficients, double[] gradient) {
        double loss = 0;
        for (int i = 0; i <= features; i++) {
            double penalty = i < features ? l2Penalty : interceptPenalty;
            loss += penalty * coefficients[i] * coefficients[i] / 2;
            gradient[i] = penalty * coefficients[i];
        }
        for (Sample sample : samples) {
            double[] values = sample.features();
            double logOdds = sample.offset() + coefficients[features];
            for (int i = 0; i < features; i++) {
                logOdds += coefficients[i] * values[i];
            }
            loss += sample.weight() * (MathEx.log1pe(logOdds) - sample.label() * logOdds);
            double error = sample.weight() * (MathEx.sigmoid(logOdds) - sample.label());
            for (int i = 0; i < features; i++) {
                gradient[i] += error * values[i];
            }
            gradient[features] += error;
        }
        return loss;
    }
}
