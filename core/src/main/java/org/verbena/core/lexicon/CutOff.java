package org.verbena.core.lexicon;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives a fit to candidates that have only a score, such as those of a format 1 model. The best phrase is the same as
 * the property. So is another whose score is at least {@code floor}, and {@code shareOfBest} times the best one's.
 */
record CutOff(double floor, double shareOfBest) {
    static final CutOff EVEN_ODDS = new CutOff(0.5, 0);

    private static final int LONGEST = 8;

    /** The candidates are best first. Nothing is known against one that is cut, so its fit has a score of 0. */
    List<Candidate> apply(List<Candidate> candidates) {
        List<Candidate> fitted = new ArrayList<>();
        for (Candidate each : candidates) {
            boolean reaches = fitted.size() < LONGEST
                    && each.score()
                            >= Math.max(floor, shareOfBest * candidates.get(0).score());
            boolean stays = fitted.isEmpty() || reaches || each.sense().fit() != Fit.SAME;
            fitted.add(stays ? each : each.with(each.sense().withFit(Fit.NONE, 0)));
        }
        return fitted;
    }
}
