package org.verbena.training.evidence;

import java.util.HashMap;
import java.util.Map;
import org.verbena.training.mining.PhraseCount;

/** The uses of one phrase between the subjects and objects of one property. */
public final class PhraseUse {
    public static final PhraseUse NONE = new PhraseUse();

    final PhraseCount phraseCount = new PhraseCount();
    final Map<String, Integer> subjectTypes = new HashMap<>();
    double attributed;

    /** Its left entities are the property's subjects. */
    public PhraseCount phraseCount() {
        return phraseCount;
    }

    public int count() {
        return phraseCount.count();
    }

    /** How many of the uses are put down to this property, and not to another that joins the same pairs. */
    public double attributed() {
        return attributed;
    }

    public Map<String, Integer> subjectTypes() {
        return subjectTypes;
    }
}
