package org.verbena.training.ranking;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.verbena.training.regression.LogLoss;
import org.verbena.training.regression.LogLoss.Sample;

/** Fits the ranker to a gold lexicon, and adjusts it to a person's decisions. */
public final class RankerFit {
    private static final Signal[] SIGNALS = Signal.values();
    private static final double L2_PENALTY = 0.4;
    private static final double TOLERANCE = 1e-5;

    /** The penalty on a change of the weights, which keeps a few decisions from moving them far. */
    private static final double ADJUSTMENT_L2_PENALTY = 2;

    private RankerFit() {}

    /** A logistic regression over the signals of some groups. The other signals get no weight. */
    public static Ranker fit(List<LabelledCandidate> examples, Set<Signal.Group> groups) {
        List<Sample> samples =
                examples.stream().map(each -> sample(each, groups, 0)).toList();
        double[] fitted = new LogLoss(samples, SIGNALS.length, L2_PENALTY, 0).minimise(TOLERANCE);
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
        Set<Signal.Group> groups = EnumSet.allOf(Signal.Group.class);
        List<Sample> samples = decisions.stream()
                .map(each -> sample(each, groups, start.logOdds(each.signals())))
                .toList();
        double[] change = new LogLoss(samples, SIGNALS.length, ADJUSTMENT_L2_PENALTY, 0).minimise(TOLERANCE);
        double[] weights = start.weights().clone();
        Arrays.setAll(weights, i -> weights[i] + change[i]);
        Ranker moved = new Ranker(weights, start.intercept());
        double drift = decisions.stream()
                .mapToDouble(each -> moved.logOdds(each.signals()) - start.logOdds(each.signals()))
                .average()
                .orElse(0);
        return new Ranker(weights, start.intercept() - drift);
    }

    private static Sample sample(LabelledCandidate example, Set<Signal.Group> groups, double offset) {
        float[] values = example.signals().values();
        double[] features = new double[SIGNALS.length];
        Arrays.setAll(features, i -> groups.contains(SIGNALS[i].group()) ? values[i] : 0);
        return new Sample(features, example.right() ? 1 : 0, 1, offset);
    }
}
