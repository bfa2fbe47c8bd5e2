package org.verbena.training.compatibility.evaluation;

import java.util.ArrayList;
import java.util.List;
import org.verbena.compatibility.signals.Combination;
import org.verbena.compatibility.signals.ConceptSignal;
import org.verbena.compatibility.signals.RelationSignal;
import org.verbena.training.regression.LogLoss;
import org.verbena.training.regression.LogLoss.Sample;

/**
 * Fits the logistic regressions that combine the compatibility signals. Within each source of observations the two labels
 * get the same total weight, which makes the result a probability under equal priors.
 */
final class CombinationFit {
    /** The total weight of the further observations, where one of the task's pairs weighs 1. */
    private static final double RATINGS_WEIGHT = 100;

    private static final double DOMAINS_WEIGHT = 800;
    private static final double CONCEPT_L2_PENALTY = 0.4;
    private static final double RELATION_L2_PENALTY = 2;

    /** Small enough that the three decimals of the shipped file are settled. */
    private static final double TOLERANCE = 1e-8;

    private CombinationFit() {}

    /** The further observations are rated word pairs, and pairs labelled by other ontologies' domains. */
    static Combination fit(List<Observation> task, List<Observation> further) {
        return new Combination(
                regression(
                        weighted(task, further, false, RATINGS_WEIGHT),
                        ConceptSignal.values().length,
                        CONCEPT_L2_PENALTY),
                regression(
                        weighted(task, further, true, DOMAINS_WEIGHT),
                        RelationSignal.values().length,
                        RELATION_L2_PENALTY));
    }

    private static List<Sample> weighted(
            List<Observation> task, List<Observation> further, boolean relation, double furtherWeight) {
        List<Observation> own =
                task.stream().filter(each -> each.relation() == relation).toList();
        List<Sample> weighted = new ArrayList<>(balanced(own, own.size()));
        weighted.addAll(balanced(
                further.stream().filter(each -> each.relation() == relation).toList(), furtherWeight));
        return weighted;
    }

    private static List<Sample> balanced(List<Observation> source, double total) {
        double compatible = source.stream().mapToDouble(Observation::target).sum();
        double ofCompatible = total / 2 / Math.max(1, compatible);
        double ofIncompatible = total / 2 / Math.max(1, source.size() - compatible);
        return source.stream()
                .map(each -> new Sample(
                        each.signals(),
                        each.target(),
                        each.target() * ofCompatible + (1 - each.target()) * ofIncompatible,
                        0))
                .toList();
    }

    private static double[] regression(List<Sample> samples, int signals, double l2Penalty) {
        return new LogLoss(samples, signals, l2Penalty, l2Penalty).minimise(TOLERANCE);
    }
}
