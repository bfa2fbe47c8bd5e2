package org.verbena.english.name;

import java.util.stream.Stream;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Wording;

/**
 * A phrase made from what the ontology says about a property.
 *
 * @param prior how likely the phrase is to be right and usable, before any text is seen
 */
public record NamePhrase(Phrase phrase, Usage usage, Rule rule, double prior) {
    /** The same phrase, reached by a further step that may go wrong. */
    NamePhrase via(Rule step, double confidence) {
        return new NamePhrase(phrase, usage, step, prior * confidence);
    }

    NamePhrase inThePast() {
        return new NamePhrase(phrase, new Usage(Usage.Tense.PAST, usage.article()), rule, prior);
    }

    NamePhrase reversed() {
        return new NamePhrase(phrase.reversed(), usage, rule, prior);
    }

    /** The reading of a name that is already a whole phrase, as "works for" is. */
    static Stream<NamePhrase> asNamed(Wording wording) {
        return Stream.of(Rule.PREDICATE.propose(wording, 0.85));
    }
}
