package org.verbena.core.decision;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** A person's verdict on one way to say a property. */
public record Decision(Node property, Phrase phrase, Usage usage, Verdict verdict) {
    /** The most characters in a phrase. */
    public static final int LONGEST_PHRASE = 200;

    /** Whether this settles a phrase: by its words and direction, since a later build may give it another frame. */
    public boolean covers(Phrase other) {
        return phrase.direction() == other.direction() && phrase.text().equals(other.text());
    }

    /** Whether the phrase belongs in the lexicon. */
    public enum Verdict {
        ACCEPTED,
        REJECTED
    }
}
