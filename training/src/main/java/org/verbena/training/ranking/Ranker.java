package org.verbena.training.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbena.core.lexicon.Evidence.Reason;
import org.verbena.training.regression.LogLoss;
import org.verbena.training.regression.LogLoss.Sample;
import org.verbena.training.regression.Network;
import smile.math.MathEx;

/**
 * The two fitted models: which relation of the thesaurus a property means, and which grade a candidate phrase has.
 *
 * @param relations a logistic regression, by {@link MatchSignal#ordinal()} and then its intercept
 * @param phrases from {@link Signal}s to {@link Grade}s
 * @param adjustment what curation adds to the log-odds of {@link Grade#SAME}, by signal and then a constant
 */
public record Ranker(double[] relations, Network phrases, double[] adjustment) {
    private static final int SIGNALS = Signal.values().length;
    private static final int GRADES = Grade.values().length;

    /** The penalty on the adjustment, which keeps a few decisions from moving the ranker far. */
    private static final double ADJUSTMENT_L2_PENALTY = 2;

    private static final double TOLERANCE = 1e-5;

    /** A candidate that a person accepted or rejected. */
    public record Reviewed(Signals signals, boolean accepted) {}

    public Ranker(double[] relations, Network phrases) {
        this(relations, phrases, new double[SIGNALS + 1]);
    }

    /** The ranker that ships with Verbena. */
    public static Ranker shipped() {
        try (InputStream in = Objects.requireNonNull(Ranker.class.getResourceAsStream("ranker.txt"))) {
            return parse(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Ranker parse(String text) {
        Map<String, double[]> rows = text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" +"))
                .collect(Collectors.toMap(
                        cells -> cells[0],
                        cells -> Arrays.stream(cells)
                                .skip(1)
                                .mapToDouble(Double::parseDouble)
                                .toArray()));
        int hidden = row(rows, "bias").length - GRADES;
        return new Ranker(
                relationLabels().stream()
                        .mapToDouble(label -> row(rows, label)[0])
                        .toArray(),
                new Network(
                        SIGNALS,
                        hidden,
                        GRADES,
                        phraseLabels(hidden).stream()
                                .map(label -> row(rows, label))
                                .toArray(double[][]::new)));
    }

    /** The fitted weights as {@link #shipped} reads them, a labelled row on each line. */
    public String asText() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < relations.length; i++) {
            text.append(line(relationLabels().get(i), relations[i]));
        }
        for (int i = 0; i < phrases.weights().length; i++) {
            text.append(line(phraseLabels(phrases.hidden()).get(i), phrases.weights()[i]));
        }
        return text.toString();
    }

    /** The probability of each grade, by {@link Grade#ordinal()}. */
    public double[] grades(float[] signals) {
        double[] logits = phrases.logits(signals);
        logits[Grade.SAME.ordinal()] += linear(adjustment, signals);
        MathEx.softmax(logits);
        return logits;
    }

    /**
     * The ranker that best explains some decisions while staying near this one. Decisions are no fair sample: a person
     * may only reject, or import only what is right. So their own rate of acceptance is fitted and set aside, and only
     * what tells the accepted from the rejected counts.
     */
    public Ranker taughtBy(List<Reviewed> decisions) {
        if (decisions.stream().map(Reviewed::accepted).distinct().count() < 2) {
            return this;
        }
        List<Sample> samples = decisions.stream()
                .map(each -> new Sample(
                        doubles(each.signals().values()),
                        each.accepted() ? 1 : 0,
                        1,
                        logOdds(each.signals().values())))
                .toList();
        double[] change = new LogLoss(samples, SIGNALS, ADJUSTMENT_L2_PENALTY, 0).minimise(TOLERANCE);
        change[SIGNALS] -= decisions.stream()
                .mapToDouble(each -> linear(change, each.signals().values()))
                .average()
                .orElse(0);
        MathEx.add(change, adjustment);
        return new Ranker(relations, phrases, change);
    }

    /** The log-odds that a candidate means the same as its property. */
    double logOdds(float[] signals) {
        double[] grades = grades(signals);
        return Math.log(
                grades[Grade.SAME.ordinal()] / Arrays.stream(grades).skip(1).sum());
    }

    /** What each group of signals adds to a candidate's log-odds, against having none of them. */
    List<Reason> reasons(Signals candidate) {
        double logOdds = logOdds(candidate.values());
        List<Reason> reasons = new ArrayList<>();
        for (Signal.Group group : Signal.Group.values()) {
            float[] without = candidate.values().clone();
            group.signals().forEach(signal -> without[signal.ordinal()] = 0);
            if (!Arrays.equals(without, candidate.values())) {
                reasons.add(new Reason(group.label(), logOdds - logOdds(without)));
            }
        }
        return reasons;
    }

    /** The last weight is the intercept. */
    static double linear(double[] weights, float[] values) {
        double sum = weights[values.length];
        for (int i = 0; i < values.length; i++) {
            sum += weights[i] * values[i];
        }
        return sum;
    }

    static double[] doubles(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }

    private static List<String> relationLabels() {
        return Stream.concat(Stream.of(MatchSignal.values()).map(Ranker::label), Stream.of("bias"))
                .map(label -> "relation." + label)
                .toList();
    }

    private static List<String> phraseLabels(int hidden) {
        return Stream.of(
                        Stream.of(Signal.values()).map(Ranker::label),
                        Stream.of("bias"),
                        IntStream.rangeClosed(1, hidden).mapToObj(unit -> "hidden-" + unit))
                .flatMap(labels -> labels)
                .toList();
    }

    private static String label(Enum<?> signal) {
        return signal.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static double[] row(Map<String, double[]> rows, String label) {
        return Objects.requireNonNull(rows.get(label), label);
    }

    private static String line(String label, double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.2f", value))
                .collect(Collectors.joining(" ", label + " ", "\n"));
    }
}
