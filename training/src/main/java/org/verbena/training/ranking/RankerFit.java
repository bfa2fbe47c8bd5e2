package org.verbena.training.ranking;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import smile.classification.LogisticRegression;
import smile.math.BFGS;
import smile.math.DifferentiableMultivariateFunction;
import smile.math.MathEx;

/** Fits the ranker with Smile. */
public final class RankerFit {
    private static final Signal[] SIGNALS = Signal.values();
    private static final double RIDGE = 0.4;
    private static final double TOLERANCE = 1e-5;
    private static final int MOST_STEPS = 500;
    private static final int REMEMBERED_STEPS = 5;

    /** How firmly the weights are held to their start against decisions. */
    private static final double LOYALTY = 2;

    private RankerFit() {}

    /** A logistic regression over the signals of some groups. */
    public static Ranker fit(List<LabelledCandidate> examples, Set<Signal.Group> groups) {
        double[][] rows = new double[examples.size()][SIGNALS.length];
        for (int row = 0; row < rows.length; row++) {
            float[] values = examples.get(row).signals().values();
            Arrays.setAll(rows[row], i -> groups.contains(SIGNALS[i].group()) ? values[i] : 0);
        }
        int[] labels = examples.stream().mapToInt(each -> each.right() ? 1 : 0).toArray();
        double[] fitted = LogisticRegression.binomial(rows, labels, RIDGE, TOLERANCE, MOST_STEPS)
                .coefficients();
        return new Ranker(Arrays.copyOf(fitted, SIGNALS.length), fitted[SIGNALS.length]);
    }

    /**
     * The ranker that best explains some decisions while staying near the given one. Decisions are no fair sample: a
     * person may only reject, or import only what is right. So their own rate of acceptance is fitted and set aside,
     * and only what tells the accepted from the rejected moves the weights.
     */
    public static Ranker amend(Ranker start, List<LabelledCandidate> decisions) {
        if (decisions.stream().map(LabelledCandidate::right).distinct().count() < 2) {
            return start;
        }
        double[] change = new double[SIGNALS.length + 1];
        BFGS.minimize(new LogLoss(start, decisions), REMEMBERED_STEPS, change, TOLERANCE, MOST_STEPS);
        double[] weights = start.weights().clone();
        Arrays.setAll(weights, i -> weights[i] + change[i]);
        Ranker moved = new Ranker(weights, start.intercept());
        double drift = decisions.stream()
                .mapToDouble(each -> moved.logOdds(each.signals()) - start.logOdds(each.signals()))
                .average()
                .orElse(0);
        return new Ranker(weights, start.intercept() - drift);
    }

    /** The decisions' log loss after a change of the weights and, last, of the intercept; plus the change's cost. */
    private record LogLoss(Ranker start, List<LabelledCandidate> decisions)
            implements DifferentiableMultivariateFunction {
        @Override
        public double f(double[] change) {
            return g(change, new double[change.length]);
        }

        @Override
        public double g(double[] change, double[] gradient) {
            double loss = 0;
            gradient[SIGNALS.length] = 0;
            for (int i = 0; i < SIGNALS.length; i++) {
                loss += LOYALTY * change[i] * change[i] / 2;
                gradient[i] = LOYALTY * change[i];
            }
            for (LabelledCandidate decision : decisions) {
                float[] values = decision.signals().values();
                double logOdds = start.logOdds(decision.signals()) + change[SIGNALS.length];
                for (int i = 0; i < SIGNALS.length; i++) {
                    logOdds += change[i] * values[i];
                }
                loss += MathEx.log1pe(decision.right() ? -logOdds : logOdds);
                double error = MathEx.sigmoid(logOdds) - (decision.right() ? 1 : 0);
                for (int i = 0; i < SIGNALS.length; i++) {
                    gradient[i] += error * values[i];
                }
                gradient[SIGNALS.length] += error;
            }
            return loss;
        }
    }
}
