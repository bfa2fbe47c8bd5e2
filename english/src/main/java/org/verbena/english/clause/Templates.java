package org.verbena.english.clause;

import java.util.Optional;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Usage;

/** Shows a phrase as a main clause with {s} and {o} for the property's subject and object. */
public final class Templates {
    private Templates() {}

    /** "{s} died in {o}", "{o} is the capital of {s}", "{s} has {o} pages". */
    public static String of(Phrase phrase, Usage usage) {
        return Realiser.text(Realiser.mainClause(Clause.of(phrase, usage)));
    }

    /** "{s} is a city". */
    public static String of(Noun noun) {
        return "{s} is " + Realiser.nounPhrase(noun.indefinite());
    }

    /**
     * The clause for a phrase inside a larger sentence. Grammar takes over a person's template that it would have made
     * itself. Empty for a template that can only stand alone.
     */
    public static Optional<Clause> embeddable(Phrase phrase, Usage usage) {
        Template template = usage.template();
        if (template == null || of(phrase, usage.with(null)).equals(template.text())) {
            return Optional.of(Clause.of(phrase, usage.with(null)));
        }
        return template.isPredicate() ? Optional.of(Clause.of(phrase, usage)) : Optional.empty();
    }
}
