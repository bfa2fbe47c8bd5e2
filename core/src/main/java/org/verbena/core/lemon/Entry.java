package org.verbena.core.lemon;

import org.verbena.english.phrase.Phrase;

/**
 * A lexical entry, which any number of senses share. "die in" and "die of" are two entries, because tools such as QueGG
 * take an entry to have one frame.
 */
record Entry(Kind kind, String head, String marker) {
    static Entry of(Phrase phrase) {
        Kind kind = switch (phrase.frame()) {
            case TRANSITIVE, PASSIVE -> Kind.TRANSITIVE;
            case INTRANSITIVE_PP -> Kind.VERB;
            case NOUN_PP -> Kind.NOUN;
            case ADJECTIVE_PP -> Kind.ADJECTIVE;
        };
        return new Entry(kind, phrase.head(), phrase.marker());
    }

    static Entry ofClass(String name) {
        return new Entry(Kind.CLASS, name, "");
    }

    static Entry preposition(String word) {
        return new Entry(Kind.PREPOSITION, word, "");
    }

    /** Word class and syntax together. The name is part of the entry's IRI. */
    enum Kind {
        TRANSITIVE,
        VERB,
        NOUN,
        ADJECTIVE,
        CLASS,
        PREPOSITION
    }
}
