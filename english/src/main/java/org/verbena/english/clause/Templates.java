package org.verbena.english.clause;

import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** Shows a phrase as a main clause with {s} and {o} for the property's subject and object. */
public final class Templates {
    private Templates() {}

    /** "{s} died in {o}", "{o} is the capital of {s}", "{s} has {o} pages". */
    public static String of(Phrase phrase, Usage usage) {
        return Realiser.text(Realiser.mainClause(Clause.of(phrase, usage)));
    }
}
