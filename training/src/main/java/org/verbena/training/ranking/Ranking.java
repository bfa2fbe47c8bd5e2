package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import smile.math.MathEx;

/** Puts one property's candidates in order. */
public final class Ranking {
    private static final Comparator<Ranked> BEST_FIRST =
            Comparator.comparingDouble(Ranked::logOdds).reversed();

    private Ranking() {}

    /** A candidate and its log-odds, which may be lower than the ranker's own. */
    public record Ranked(Signals signals, double logOdds) {
        public Phrase phrase() {
            return signals.phrase();
        }

        public double probability() {
            return MathEx.sigmoid(logOdds);
        }
    }

    /** Sorts candidates best first. Where two have the same words, as a phrase and its reverse do, the better is kept. */
    public static List<Ranked> of(List<Signals> candidates, Ranker ranker) {
        List<Ranked> all = candidates.stream()
                .map(candidate -> new Ranked(candidate, ranker.logOdds(candidate)))
                .sorted(BEST_FIRST)
                .toList();
        Set<String> seen = new HashSet<>();
        Map<List<Object>, Double> bestOfHead = new HashMap<>();
        List<Ranked> kept = new ArrayList<>();
        for (Ranked each : all) {
            if (seen.add(words(each.phrase()))) {
                // "born near" shares most signals with "born in", so what it lags by counts twice.
                double best = bestOfHead.computeIfAbsent(
                        List.of(each.phrase().frame(), each.phrase().head()), head -> each.logOdds());
                kept.add(new Ranked(each.signals(), each.logOdds() - (best - each.logOdds())));
            }
        }
        kept.sort(BEST_FIRST);
        return kept;
    }

    private static String words(Phrase phrase) {
        String words = phrase.frame() == Frame.PASSIVE ? phrase.head() : phrase.text();
        return words.toLowerCase(Locale.ROOT);
    }
}
