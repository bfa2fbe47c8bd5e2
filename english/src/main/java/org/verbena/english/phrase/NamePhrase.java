package org.verbena.english.phrase;

/**
 * A phrase made from what the ontology says about a property.
 *
 * @param prior how likely the phrase is to be right and usable, before any text is seen
 */
public record NamePhrase(Phrase phrase, Usage usage, Rule rule, double prior) {
    /** The same phrase, reached by a further step that may go wrong. */
    public NamePhrase via(Rule step, double confidence) {
        return new NamePhrase(phrase, usage, step, prior * confidence);
    }

    public NamePhrase reversed() {
        return new NamePhrase(phrase.reversed(), usage, rule, prior);
    }
}
