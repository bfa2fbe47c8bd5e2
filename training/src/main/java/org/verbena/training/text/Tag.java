package org.verbena.training.text;

/** The parts of speech that extraction tells apart. {@link UniversalTags} derives them from the tagger's. */
public enum Tag {
    NOUN,
    PROPER,
    NUMBER,
    /** Never from the tagger: a run of tokens that spells a date. */
    DATE,
    ADJECTIVE,
    ADVERB,
    DETERMINER,
    POSSESSIVE,
    GENITIVE,
    PRONOUN,
    RELATIVE,
    PRESENT,
    PAST,
    PARTICIPLE,
    GERUND,
    MODAL,
    PREPOSITION,
    PARTICLE,
    CONJUNCTION,
    COMMA,
    OTHER;

    public boolean isVerb() {
        return this == PRESENT || this == PAST || this == PARTICIPLE || this == GERUND;
    }

    public boolean isNominal() {
        return this == NOUN || this == PROPER || this == NUMBER || this == DATE;
    }
}
