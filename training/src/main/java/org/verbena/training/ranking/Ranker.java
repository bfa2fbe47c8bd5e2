package org.verbena.training.ranking;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import org.verbena.core.lexicon.Evidence.Reason;

/**
 * A logistic model of whether a lexicographer would list a candidate.
 *
 * @param weights by {@link Signal#ordinal()}
 */
public record Ranker(double[] weights, double intercept) {
    private static final Signal[] SIGNALS = Signal.values();

    /** What a leaked phrase loses in log-odds: enough to keep it off any default list. */
    private static final double LEAK_PENALTY = 4;

    /** The coefficients that ship with Verbena. */
    public static Ranker shipped() {
        Properties lines = new Properties();
        try (InputStream in = Objects.requireNonNull(Ranker.class.getResourceAsStream("ranker.properties"))) {
            lines.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Ranker(
                Arrays.stream(SIGNALS)
                        .mapToDouble(signal -> number(lines, signal.label()))
                        .toArray(),
                number(lines, "intercept"));
    }

    /** The coefficients as {@link #shipped} reads them. */
    public String asText() {
        StringBuilder text = new StringBuilder(line("intercept", intercept));
        for (Signal signal : SIGNALS) {
            text.append(line(signal.label(), weights[signal.ordinal()]));
        }
        return text.toString();
    }

    public double logOdds(Signals candidate) {
        double sum = candidate.leaked() ? intercept - LEAK_PENALTY : intercept;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * candidate.values()[i];
        }
        return sum;
    }

    /** What each group of signals adds to a candidate's log-odds. */
    List<Reason> reasons(Ranking.Ranked ranked) {
        Signals candidate = ranked.signals();
        double[] sums = new double[Signal.Group.values().length];
        for (Signal signal : SIGNALS) {
            sums[signal.group().ordinal()] +=
                    weights[signal.ordinal()] * candidate.values()[signal.ordinal()];
        }
        List<Reason> reasons = new ArrayList<>();
        for (Signal.Group group : Signal.Group.values()) {
            if (sums[group.ordinal()] != 0) {
                reasons.add(new Reason(group.label(), sums[group.ordinal()]));
            }
        }
        if (candidate.leaked()) {
            reasons.add(new Reason("belongs to a correlated property", -LEAK_PENALTY));
        }
        if (ranked.logOdds() < logOdds(candidate)) {
            reasons.add(new Reason("another preposition is likelier", ranked.logOdds() - logOdds(candidate)));
        }
        return reasons;
    }

    private static double number(Properties lines, String key) {
        return Double.parseDouble(Objects.requireNonNull(lines.getProperty(key), key));
    }

    private static String line(String key, double value) {
        return String.format(Locale.ROOT, "%s = %.4f\n", key, value);
    }
}
