package org.verbena.training.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.verbena.training.regression.LogLoss.Sample;
import smile.classification.LogisticRegression;

class LogLossTest {
    private static final double[] NO_FEATURES = {};

    @Test
    void agreesWithSmileOnPlainLabels() {
        Random random = new Random(1);
        double[][] rows = new double[300][];
        int[] labels = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = random.doubles(3).toArray();
            labels[i] = 3 * rows[i][0] - 2 * rows[i][1] + random.nextGaussian() > 0 ? 1 : 0;
        }
        List<Sample> samples = IntStream.range(0, rows.length)
                .mapToObj(i -> new Sample(rows[i], labels[i], 1, 0))
                .toList();

        assertThat(new LogLoss(samples, 3, 0.4, 0).minimise(1e-5))
                .containsExactly(
                        LogisticRegression.binomial(rows, labels, 0.4, 1e-5, 500)
                                .coefficients(),
                        within(1e-6));
    }

    @Test
    void theInterceptIsTheLogOddsOfTheWeightedMeanLabelLessTheOffset() {
        List<Sample> samples = List.of(new Sample(NO_FEATURES, 0.9, 3, 2), new Sample(NO_FEATURES, 0.3, 1, 2));

        assertThat(new LogLoss(samples, 0, 1, 0).minimise(1e-5)[0]).isCloseTo(Math.log(0.75 / 0.25) - 2, within(1e-3));
    }

    @Test
    void withNothingToLearnTheCoefficientsAreZero() {
        List<Sample> balanced = List.of(new Sample(new double[] {1}, 1, 1, 0), new Sample(new double[] {1}, 0, 1, 0));

        assertThat(new LogLoss(balanced, 1, 1, 0).minimise(1e-5)).containsExactly(0, 0);
        assertThat(new LogLoss(List.of(), 1, 1, 1).minimise(1e-5)).containsExactly(0, 0);
    }
}
