package org.verbena.training.evidence;

import java.util.HashMap;
import java.util.Map;
import org.verbena.training.mining.Tally;

/** The uses of one phrase between the subjects and objects of one property. */
public final class PhraseUse {
    public static final PhraseUse NONE = new PhraseUse();

    final Tally tally = new Tally();
    final Map<String, Integer> subjectTypes = new HashMap<>();
    double attributed;

    /** Its left entities are the property's subjects. */
    public Tally tally() {
        return tally;
    }

    public int count() {
        return tally.count();
    }

    /** How many of the uses are put down to this property, and not to another that joins the same pairs. */
    public double attributed() {
        return attributed;
    }

    public Map<String, Integer> subjectTypes() {
        return subjectTypes;
    }
}
