package org.verbena.exploration.wording;

import org.verbena.core.lexicon.Sense;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;

/** The words of a sense around its second slot: "died in " and nothing, or "has " and " pages". */
record Predicate(String before, String after) {
    private static final int SLOT = "{s}".length();

    static Predicate of(Sense sense) {
        String words = Templates.of(sense.phrase(), sense.usage()).substring(SLOT + 1);
        int slot = words.lastIndexOf(sense.phrase().direction() == Direction.FORWARD ? "{o}" : "{s}");
        return new Predicate(words.substring(0, slot), words.substring(slot + SLOT));
    }

    /** "is" or "was", for a predicate that begins with a copula. */
    String verb() {
        return before.substring(0, before.indexOf(' '));
    }

    String afterVerb() {
        return before.substring(before.indexOf(' ') + 1);
    }
}
