package org.verbena.core.lemon;

import org.verbena.english.phrase.Phrase;

/**
 * A lexical entry, which any number of senses share. "die in" and "die of" are two entries, because tools such as QueGG
 * take an entry to have one frame.
 */
record LexicalEntry(Kind kind, String head, String marker) {
    static LexicalEntry of(Phrase phrase) {
        Kind kind = switch (phrase.frame()) {
            case TRANSITIVE, PASSIVE -> Kind.TRANSITIVE;
            case INTRANSITIVE_PP -> Kind.VERB;
            case NOUN_PP -> Kind.NOUN;
            case ADJECTIVE_PP -> Kind.ADJECTIVE;
        };
        return new LexicalEntry(kind, phrase.head(), phrase.marker());
    }

    static LexicalEntry ofClass(String name) {
        return new LexicalEntry(Kind.CLASS, name, "");
    }

    static LexicalEntry preposition(String word) {
        return new LexicalEntry(Kind.PREPOSITION, word, "");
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
