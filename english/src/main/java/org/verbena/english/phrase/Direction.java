package org.verbena.english.phrase;

import java.util.Locale;
import org.apache.jena.graph.Node;
import org.verbena.store.Lex;

/** Which end of a triple a phrase starts from. */
public enum Direction {
    /** Subject, phrase, object. */
    FORWARD,
    /** Object, phrase, subject. */
    INVERSE;

    public Direction reversed() {
        return this == FORWARD ? INVERSE : FORWARD;
    }

    public Node node() {
        return this == FORWARD ? Lex.FORWARD : Lex.INVERSE;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
