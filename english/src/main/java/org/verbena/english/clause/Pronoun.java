package org.verbena.english.clause;

import java.util.Locale;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;

/** The personal pronouns of the third person. */
public enum Pronoun {
    HE("his"),
    SHE("her"),
    IT("its"),
    THEY("their");

    private final String possessive;

    Pronoun(String possessive) {
        this.possessive = possessive;
    }

    String possessive() {
        return possessive;
    }

    NounPhrase asSubject() {
        return new NounPhrase(
                Determiner.NONE,
                name().toLowerCase(Locale.ROOT),
                this == THEY ? GrammaticalNumber.PLURAL : GrammaticalNumber.SINGULAR);
    }
}
