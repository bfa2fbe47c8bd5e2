package org.verbena.training.ranking;

import org.verbena.training.evidence.ThesaurusIndex.Entry;

/**
 * A relation of the thesaurus that a property may mean.
 *
 * @param values by {@link MatchSignal#ordinal()}
 */
public record RelationMatch(Entry relation, float[] values) {
    float value(MatchSignal signal) {
        return values[signal.ordinal()];
    }
}
