package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.verbena.core.lexicon.Fit;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;

/** Puts one property's candidates in order, and gives each its fit. */
public final class Ranking {
    /** A phrase is on the default list if it is this likely to mean the same, and no likelier than this to be untrue. */
    private static final double MIN_SAME = 0.5;

    private static final double MAX_UNTRUE = 0.2;

    /** A property without a name has nothing to fall back on, so its best phrase may be a little less safe. */
    private static final double MAX_UNTRUE_WITHOUT_NAME = 0.3;

    private static final int LONGEST_DEFAULT_LIST = 8;

    private Ranking() {}

    /** A candidate with the probability of each grade, by {@link Grade#ordinal()}. */
    public record Ranked(Signals signals, double[] grades, Fit fit) {
        public Phrase phrase() {
            return signals.phrase();
        }

        /** The probability that it means the same as the property. */
        public double score() {
            return of(Grade.SAME);
        }

        double fitScore() {
            return switch (fit) {
                case SAME -> score();
                case NARROWER -> of(Grade.NARROWER);
                case BROADER -> of(Grade.BROADER);
                case NONE -> of(Grade.CLUMSY) + of(Grade.WRONG);
            };
        }

        private double untrue() {
            return of(Grade.NARROWER) + of(Grade.WRONG);
        }

        private double of(Grade grade) {
            return grades[grade.ordinal()];
        }

        private Ranked as(Fit other) {
            return new Ranked(signals, grades, other);
        }
    }

    /**
     * The default list, then the other candidates, each best first. Where two have the same words, as a phrase and its
     * reverse do, only the first is kept.
     */
    public static List<Ranked> of(List<Signals> candidates, Ranker ranker) {
        List<Ranked> all = candidates.stream()
                .map(candidate -> withLesserFit(new Ranked(candidate, ranker.grades(candidate.values()), Fit.NONE)))
                .sorted(Comparator.comparingDouble(Ranked::score).reversed())
                .toList();
        List<Ranked> same =
                distinct(all.stream().filter(each -> each.score() >= MIN_SAME && each.untrue() <= MAX_UNTRUE));
        Stream<Ranked> defaults = same.isEmpty()
                ? wholeName(all).or(() -> bestGuess(all)).stream()
                : same.stream()
                        .filter(each -> each.equals(same.get(0)) || isBorneOut(each))
                        .limit(LONGEST_DEFAULT_LIST);
        return distinct(Stream.concat(defaults.map(each -> each.as(Fit.SAME)), all.stream()));
    }

    /** Without a name, a relation is only a guess from the text, so its further phrases need the text too. */
    private static boolean isBorneOut(Ranked ranked) {
        return !ranked.signals().has(Signal.NAMELESS) || ranked.signals().has(Signal.ATTESTED);
    }

    /** Stiff and true beats fluent and false, so the reading of the name that is least likely untrue is taken. */
    private static Optional<Ranked> wholeName(List<Ranked> all) {
        return safest(all, each -> each.signals().has(Signal.LITERAL_NAME))
                .or(() -> safest(all, each -> each.signals().has(Signal.BEST_NAME)));
    }

    private static Optional<Ranked> bestGuess(List<Ranked> all) {
        return all.stream()
                .findFirst()
                .filter(best -> best.score() >= MIN_SAME && best.untrue() <= MAX_UNTRUE_WITHOUT_NAME);
    }

    private static Optional<Ranked> safest(List<Ranked> all, Predicate<Ranked> among) {
        return all.stream().filter(among).max(Comparator.comparingDouble(each -> each.score() - each.untrue()));
    }

    private static Ranked withLesserFit(Ranked unfitted) {
        return Stream.of(Fit.NONE, Fit.NARROWER, Fit.BROADER)
                .map(unfitted::as)
                .max(Comparator.comparingDouble(Ranked::fitScore))
                .filter(each -> each.fitScore() >= unfitted.score())
                .orElse(unfitted);
    }

    private static List<Ranked> distinct(Stream<Ranked> ranked) {
        Set<String> seen = new HashSet<>();
        List<Ranked> kept = new ArrayList<>();
        ranked.forEachOrdered(each -> {
            Phrase phrase = each.phrase();
            String words = phrase.text().toLowerCase(Locale.ROOT);
            String active = phrase.frame() == Frame.PASSIVE ? phrase.head().toLowerCase(Locale.ROOT) : words;
            if (!seen.contains(words) && !seen.contains(active)) {
                seen.addAll(List.of(words, active));
                kept.add(each);
            }
        });
        return kept;
    }
}
