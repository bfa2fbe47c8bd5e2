package org.verbena.core.lexicon;

import java.util.List;

/**
 * Where a property's default list ends: after its best phrase, those that are likely enough both in themselves and
 * beside the best.
 */
public record CutOff(double floor, double shareOfBest) {
    public static final int LONGEST = 8;

    /** How many of the probabilities, which fall, are kept. */
    public int length(List<Double> probabilities) {
        int kept = Math.min(1, probabilities.size());
        while (kept < Math.min(LONGEST, probabilities.size())
                && probabilities.get(kept) >= Math.max(floor, shareOfBest * probabilities.get(0))) {
            kept++;
        }
        return kept;
    }
}
