package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.verbena.core.phrase.Frame;
import org.verbena.core.phrase.Phrase;

/** Puts one property's candidates in order. */
public final class Ranking {
    private Ranking() {}

    /** A candidate and its probability. */
    public record Ranked(Signals signals, double probability) {
        public Phrase phrase() {
            return signals.phrase();
        }
    }

    /** Best first. Of a phrase and its reverse, and of phrases that read the same, only the better stays. */
    public static List<Ranked> of(List<Signals> candidates, Ranker ranker) {
        List<Ranked> all = new ArrayList<>(candidates.size());
        candidates.forEach(candidate -> all.add(new Ranked(candidate, ranker.probability(candidate))));
        all.sort(Comparator.comparingDouble(Ranked::probability).reversed());
        Set<String> seen = new HashSet<>();
        return all.stream().filter(each -> seen.add(words(each.phrase()))).toList();
    }

    private static String words(Phrase phrase) {
        String words = phrase.frame() == Frame.PASSIVE ? phrase.head() : phrase.text();
        return words.toLowerCase(Locale.ROOT);
    }
}
