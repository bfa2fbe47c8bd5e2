package org.verbena.training.interpretation;

import java.io.PrintStream;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.verbena.core.interpretation.Interpreter;
import org.verbena.core.interpretation.ReadingModel;
import org.verbena.training.interpretation.GoldText.Part;

/** Prints how often a model puts a right property first, and whether its scores are probabilities. */
public record TrialReport(ReadingModel model, PrintStream out) {
    private static final double[] BANDS = {Interpreter.MIN_SCORE, 0.2, 0.4, 0.6, 0.8, Double.POSITIVE_INFINITY};

    /** The best reading of a text. */
    private record First(double score, boolean right) {
        boolean isGiven() {
            return score >= Interpreter.MIN_SCORE;
        }
    }

    /** The trials are named by their files. */
    public void print(Map<String, List<Trial>> trials) {
        out.println("A right property first, where one has triples (and the number of texts):");
        out.printf("%-26s%14s%14s%14s%14s%n", "", "fitted", "kept back", "new texts", "new property");
        trials.forEach((name, all) -> out.printf(
                "%-26s%14s%14s%14s%14s%n",
                name,
                accuracy(all, EnumSet.of(Part.FITTED)),
                accuracy(all, EnumSet.of(Part.NEW_TEXT, Part.NEW_PROPERTY)),
                accuracy(all, EnumSet.of(Part.NEW_TEXT)),
                accuracy(all, EnumSet.of(Part.NEW_PROPERTY))));
        List<Trial> keptBack = trials.values().stream()
                .flatMap(List::stream)
                .filter(trial -> trial.gold().part() != Part.FITTED)
                .toList();
        printCalibration(
                keptBack.stream().filter(Trial::answerable).map(this::first).toList());
        out.printf(
                "%nNo rows for random words: %s%n",
                share(
                        keptBack.stream()
                                .filter(trial -> trial.gold().properties().isEmpty())
                                .map(this::first)
                                .toList(),
                        first -> !first.isGiven()));
    }

    private void printCalibration(List<First> firsts) {
        out.printf("%nThe first rows of those kept back, by score:%n%14s%14s%n", "mean score", "right");
        for (int band = 1; band < BANDS.length; band++) {
            double from = BANDS[band - 1];
            double to = BANDS[band];
            List<First> within = firsts.stream()
                    .filter(first -> first.score() >= from && first.score() < to)
                    .toList();
            within.stream()
                    .mapToDouble(First::score)
                    .average()
                    .ifPresent(mean -> out.printf(Locale.ROOT, "%14.2f%14s%n", mean, share(within, First::right)));
        }
    }

    private String accuracy(List<Trial> trials, Set<Part> parts) {
        return share(
                trials.stream()
                        .filter(trial -> trial.answerable()
                                && parts.contains(trial.gold().part()))
                        .map(this::first)
                        .toList(),
                first -> first.isGiven() && first.right());
    }

    private static String share(List<First> firsts, Predicate<First> test) {
        return firsts.isEmpty()
                ? "-"
                : String.format(
                        Locale.ROOT,
                        "%.2f (%d)",
                        firsts.stream().filter(test).count() / (double) firsts.size(),
                        firsts.size());
    }

    private First first(Trial trial) {
        double[] scores = model.probabilities(trial.cues());
        return IntStream.range(0, scores.length)
                .mapToObj(i -> new First(scores[i], trial.right().get(i)))
                .max(Comparator.comparingDouble(First::score))
                .orElse(new First(0, false));
    }
}
