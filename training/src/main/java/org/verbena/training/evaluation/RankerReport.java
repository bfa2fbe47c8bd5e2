package org.verbena.training.evaluation;

import static org.verbena.training.evaluation.LexiconReport.figure;

import java.io.PrintStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.verbena.training.evaluation.RankerStudy.HeldOutRankings;
import org.verbena.training.ranking.Signal.Group;

/** Prints how the ranker does on properties it was not fitted on. Each figure is the mean over a few shuffles. */
public record RankerReport(RankerStudy study, PrintStream out) {
    private static final String ROW = "%-38s %8s %7s %10s %13s%n";
    private static final int SHUFFLES = 3;
    private static final double[] BANDS = {0.02, 0.1, 0.3, 0.5, 0.7, 1};

    public void printCrossValidation() {
        out.printf(ROW, "Cross-validated", "Phrases", "F1", "Strict F1", "Recall at 10");
        List<HeldOutRankings> runs = runs(seed -> study.crossValidate(EnumSet.allOf(Group.class), seed));
        printRow("all signals", runs);
        out.printf("%n%-12s %10s %16s %14s%n", "Probability", "Candidates", "Mean probability", "Share in gold");
        for (int band = 1; band < BANDS.length; band++) {
            printBand(runs.get(0), BANDS[band - 1], BANDS[band]);
        }
    }

    public void printAblation() {
        out.printf("%n" + ROW, "What each group adds", "Phrases", "F1", "Strict F1", "Recall at 10");
        for (Group group : Group.values()) {
            printGroups("without " + group.label(), EnumSet.complementOf(EnumSet.of(group)));
        }
        for (Group group : EnumSet.complementOf(EnumSet.of(Group.FORM))) {
            printGroups("form and " + group.label() + " alone", EnumSet.of(Group.FORM, group));
        }
        out.printf("%n" + ROW, "Fitted on a third, scored on a third", "Phrases", "F1", "Strict F1", "Recall at 10");
        printRow("no review", runs(seed -> study.afterReview(false, seed)));
        printRow("the other third reviewed", runs(seed -> study.afterReview(true, seed)));
    }

    private void printGroups(String name, Set<Group> groups) {
        printRow(name, runs(seed -> study.crossValidate(groups, seed)));
    }

    private static List<HeldOutRankings> runs(LongFunction<HeldOutRankings> run) {
        return LongStream.range(0, SHUFFLES).parallel().mapToObj(run).toList();
    }

    private void printRow(String name, List<HeldOutRankings> runs) {
        List<Score> scores = runs.stream()
                .map(run -> study.defaultList(run, study.properties()))
                .toList();
        List<Score> tens = runs.stream()
                .map(run -> study.best(run, study.properties(), 10))
                .toList();
        out.printf(
                ROW,
                name,
                String.format(Locale.ROOT, "%.1f", mean(scores, Score::phrasesPerProperty)),
                figure(mean(scores, Score::f1)),
                figure(mean(scores, Score::strictF1)),
                figure(mean(tens, Score::recall)));
    }

    private void printBand(HeldOutRankings run, double from, double to) {
        int count = 0;
        int right = 0;
        double sum = 0;
        for (String property : study.properties()) {
            for (var candidate : run.ranked().getOrDefault(property, List.of())) {
                if (candidate.probability() > from && candidate.probability() <= to) {
                    count++;
                    sum += candidate.probability();
                    right += study.isRight(property, candidate.phrase()) ? 1 : 0;
                }
            }
        }
        if (count > 0) {
            out.printf(
                    Locale.ROOT,
                    "%.2f to %.2f %10d %16s %14s%n",
                    from,
                    to,
                    count,
                    figure(sum / count),
                    figure((double) right / count));
        }
    }

    private static double mean(List<Score> scores, ToDoubleFunction<Score> figure) {
        return scores.stream().mapToDouble(figure).average().orElse(0);
    }
}
