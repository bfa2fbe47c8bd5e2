package org.verbena.core.lexicon;

import java.util.List;

/**
 * Where a property's default list ends. The best phrase is always kept. Another needs a probability of at least
 * {@code floor}, and of at least {@code shareOfBest} times the best one's.
 */
public record CutOff(double floor, double shareOfBest) {
    public static final int LONGEST = 8;

    /** How many to keep of probabilities in descending order. */
    public int length(List<Double> probabilities) {
        int kept = Math.min(1, probabilities.size());
        while (kept < Math.min(LONGEST, probabilities.size())
                && probabilities.get(kept) >= Math.max(floor, shareOfBest * probabilities.get(0))) {
            kept++;
        }
        return kept;
    }
}
