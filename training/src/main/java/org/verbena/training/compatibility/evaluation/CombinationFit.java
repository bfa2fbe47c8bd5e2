package org.verbena.training.compatibility.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.verbena.compatibility.signals.Combination;
import org.verbena.compatibility.signals.ConceptSignal;
import org.verbena.compatibility.signals.RelationSignal;
import org.verbena.training.vectors.Blas;
import smile.math.matrix.Matrix;

/**
 * Fits the combination by Newton's method. Smile's logistic regression takes neither weights nor graded labels. In each
 * source both labels weigh the same in all, which makes the result a probability under equal priors.
 */
final class CombinationFit {
    /** What the further observations weigh in all, counted in task pairs. */
    private static final double RATINGS_WEIGHT = 100;

    private static final double DOMAINS_WEIGHT = 800;
    private static final double CONCEPT_RIDGE = 0.4;
    private static final double RELATION_RIDGE = 2;
    private static final int STEPS = 12;

    private CombinationFit() {}

    /** The further observations are rated word pairs, and pairs labelled by other ontologies' domains. */
    static Combination fit(List<Observation> task, List<Observation> further) {
        return new Combination(
                regression(
                        weighted(task, further, false, RATINGS_WEIGHT), ConceptSignal.values().length, CONCEPT_RIDGE),
                regression(
                        weighted(task, further, true, DOMAINS_WEIGHT), RelationSignal.values().length, RELATION_RIDGE));
    }

    private static List<Weighted> weighted(
            List<Observation> task, List<Observation> further, boolean relation, double furtherWeight) {
        List<Observation> own =
                task.stream().filter(each -> each.relation() == relation).toList();
        List<Weighted> weighted = new ArrayList<>(balanced(own, own.size()));
        weighted.addAll(balanced(
                further.stream().filter(each -> each.relation() == relation).toList(), furtherWeight));
        return weighted;
    }

    private static List<Weighted> balanced(List<Observation> source, double total) {
        double compatible = source.stream().mapToDouble(Observation::target).sum();
        double ofCompatible = total / 2 / Math.max(1, compatible);
        double ofIncompatible = total / 2 / Math.max(1, source.size() - compatible);
        return source.stream()
                .map(each -> new Weighted(each, each.target() * ofCompatible + (1 - each.target()) * ofIncompatible))
                .toList();
    }

    private static double[] regression(List<Weighted> rows, int signals, double ridge) {
        Blas.useOneThread();
        double[] coefficients = new double[signals + 1];
        for (int step = 0; step < STEPS; step++) {
            Matrix curvature = Matrix.eye(coefficients.length).mul(ridge);
            double[] slope =
                    Arrays.stream(coefficients).map(value -> ridge * value).toArray();
            for (Weighted row : rows) {
                double[] inputs = Arrays.copyOf(row.observation().signals(), coefficients.length);
                inputs[signals] = 1;
                double probability =
                        Combination.probability(coefficients, row.observation().signals());
                for (int i = 0; i < inputs.length; i++) {
                    slope[i] += row.weight() * (probability - row.observation().target()) * inputs[i];
                    for (int j = 0; j < inputs.length; j++) {
                        curvature.add(i, j, row.weight() * probability * (1 - probability) * inputs[i] * inputs[j]);
                    }
                }
            }
            double[] change = curvature.lu().solve(slope);
            Arrays.setAll(coefficients, i -> coefficients[i] - change[i]);
        }
        return coefficients;
    }

    private record Weighted(Observation observation, double weight) {}
}
