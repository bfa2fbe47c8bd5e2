package org.verbena.core.curation;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Decision;
import org.verbena.core.lemon.ReadLexicon.Proposal;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;

/**
 * Tells which of a property's rows nobody has touched since they were downloaded. Those are the build's own guesses, and
 * accepting them would freeze them and teach the ranker that they are right.
 */
final class Guesses {
    /** Nobody types a score with so many decimals, so a build wrote it. */
    private static final int DECIMALS_OF_A_BUILD = 5;

    /** A spreadsheet saves a score as it shows it, which may be with only so many decimals. */
    private static final int FEWEST_DECIMALS_SHOWN = 2;

    private static final double EVEN_ODDS = 0.5;

    private final Map<Decision.Key, Sense> candidates = new HashMap<>();
    private final NavigableSet<Double> scores = new TreeSet<>();
    private final Set<Decision.Key> inLexicon;
    private final Map<Decision.Key, Decision> decided;

    Guesses(List<Sense> senses, Set<Decision.Key> inLexicon, Map<Decision.Key, Decision> decided) {
        this.inLexicon = inLexicon;
        this.decided = decided;
        for (Sense sense : senses) {
            candidates.putIfAbsent(Decision.Key.of(sense.phrase()), sense);
            scores.add(sense.score());
        }
    }

    /** @param rows best first */
    List<Proposal> among(List<Proposal> rows) {
        List<Proposal> untouched = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Proposal row = rows.get(i);
            if (isUntouched(row, i == 0)) {
                untouched.add(row);
            } else if (isFromAnotherBuild(row) && row.decision().usage().template() == null) {
                // Accepted phrases come first, so another build's guess would overtake better ones that are not
                // accepted.
                untouched.removeIf(
                        better -> inLexicon.contains(better.decision().key())
                                && !decided.containsKey(better.decision().key()));
            }
        }
        return untouched;
    }

    private boolean isUntouched(Proposal row, boolean first) {
        Decision decision = row.decision();
        Sense candidate = candidates.get(decision.key());
        Decision earlier = decided.get(decision.key());
        if (row.score().isEmpty()
                || decision.usage().template() != null
                || !decision.condition().isNone()) {
            return false;
        } else if (earlier != null) {
            // The download is older than the decision, unless the row has been reworded.
            return hasDecimalsOfABuild(row) && said(earlier).equals(said(decision));
        } else if (candidate == null || !isSaidAlike(candidate, row)) {
            return false;
        }
        return shows(row.score().get(), candidate.score())
                || (isFromAnotherBuild(row)
                        && (inLexicon.contains(decision.key()) || (!first && row.scoreOrOne() < EVEN_ODDS)));
    }

    /** A row that was retyped keeps the score of the phrase that it had. */
    private boolean isFromAnotherBuild(Proposal row) {
        double value = row.scoreOrOne();
        return hasDecimalsOfABuild(row)
                && row.score()
                        .filter(score -> shows(score, scores.floor(value)) || shows(score, scores.ceiling(value)))
                        .isEmpty();
    }

    private static boolean hasDecimalsOfABuild(Proposal row) {
        return row.score()
                .filter(score -> score.stripTrailingZeros().scale() >= DECIMALS_OF_A_BUILD)
                .isPresent();
    }

    /** Whether a score is a build's, as far as its digits go. Excel keeps fifteen. */
    private static boolean shows(BigDecimal score, @Nullable Double learned) {
        if (learned == null) {
            return false;
        }
        double tolerance =
                score.scale() < FEWEST_DECIMALS_SHOWN ? 0 : Math.max(1e-14, Math.pow(10, -score.scale()) / 2);
        return learned < 1 && Math.abs(score.doubleValue() - learned) <= tolerance;
    }

    private static boolean isSaidAlike(Sense candidate, Proposal row) {
        return Templates.of(candidate.phrase(), candidate.usage()).equals(said(row.decision()));
    }

    private static String said(Decision decision) {
        return Templates.of(decision.phrase(), decision.usage());
    }
}
