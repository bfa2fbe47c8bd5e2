package org.verbena.core.decision;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** A person's verdict on one way to say a property. */
public record Decision(Node property, Phrase phrase, Usage usage, Verdict verdict) {
    /** The most characters in a phrase. */
    public static final int LONGEST_PHRASE = 200;

    /** Whether this applies to a phrase. Only words and direction count, as a later build may change the frame. */
    public boolean covers(Phrase other) {
        return phrase.direction() == other.direction() && phrase.text().equals(other.text());
    }

    /** Whether the phrase belongs in the lexicon. */
    public enum Verdict {
        ACCEPTED,
        REJECTED
    }
}
