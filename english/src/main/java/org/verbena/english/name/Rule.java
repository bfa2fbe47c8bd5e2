package org.verbena.english.name;

import org.verbena.english.phrase.Wording;

/** The ways a phrase is made from what the ontology says about a property. */
public enum Rule {
    /** The name is a verb phrase or a predicate: "influenced by", "is part of". */
    PREDICATE(true),
    /** The name is a noun: "capital" gives "capital of". */
    NOUN_OF(true),
    /** The name is a noun, said with "have": "have population of". */
    HAVE_NOUN(true),
    /** "publisher" gives "published by". */
    AGENT_VERB(false),
    /** "death place" gives "die in". */
    EVENT_VERB(false),
    /** "birth date" gives "date of birth of", and the reverse. */
    INVERSION(false),
    /** The noun without its modifiers: "literary genre" gives "genre of". */
    HEAD_NOUN(false),
    /** The modifier carries the relation: "adjacent region" gives "adjacent to". */
    MODIFIER(false),
    /** The name without the words for its domain or range: "ship beam" gives "beam of". */
    CLASS_STRIPPED(false),
    /** The IRI's name, where it differs from the label. */
    IRI_NAME(false),
    /** "number of pages" gives "have pages". */
    COUNT(false),
    /** The name of the inverse property, read the other way. */
    INVERSE_NAME(false),
    /** The wording of the property's comment. */
    COMMENT(false);

    private final boolean literal;

    Rule(boolean literal) {
        this.literal = literal;
    }

    /** Whether the rule only reads the name as it stands, as the QUELO baseline does. */
    public boolean isLiteral() {
        return literal;
    }

    NamePhrase propose(Wording wording, double prior) {
        return new NamePhrase(wording.phrase(), wording.usage(), this, prior);
    }
}
