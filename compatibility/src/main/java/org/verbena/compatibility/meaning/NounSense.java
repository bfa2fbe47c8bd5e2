package org.verbena.compatibility.meaning;

import org.apache.commons.lang3.ArrayUtils;
import org.verbena.english.Kind;
import org.verbena.english.Synset;

/**
 * One WordNet meaning of a noun.
 *
 * @param lineage the ids of its synset and of all above it
 */
public record NounSense(int id, int[] lineage, KindWeights kinds) {

    static NounSense of(Synset synset) {
        return new NounSense(
                synset.id(),
                synset.lineage().stream().mapToInt(Synset::id).toArray(),
                KindWeights.of(Kind.of(synset)).normalised());
    }

    /** Whether this is the other meaning, or a kind of it. */
    public boolean isUnder(NounSense other) {
        return ArrayUtils.contains(lineage, other.id);
    }
}
