package org.verbena.training.text;

/** The Penn tags, merged where extraction need not tell them apart. */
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

    static Tag ofPenn(String penn) {
        return switch (penn) {
            case "NN", "NNS" -> NOUN;
            case "NNP", "NNPS", "FW" -> PROPER;
            case "CD", "$", "#" -> NUMBER;
            case "JJ", "JJR", "JJS" -> ADJECTIVE;
            case "RB", "RBR", "RBS" -> ADVERB;
            case "DT", "PDT" -> DETERMINER;
            case "PRP$", "WP$" -> POSSESSIVE;
            case "POS" -> GENITIVE;
            case "PRP" -> PRONOUN;
            case "WP", "WDT" -> RELATIVE;
            case "VB", "VBP", "VBZ" -> PRESENT;
            case "VBD" -> PAST;
            case "VBN" -> PARTICIPLE;
            case "VBG" -> GERUND;
            case "MD" -> MODAL;
            case "IN", "TO" -> PREPOSITION;
            case "RP" -> PARTICLE;
            case "CC" -> CONJUNCTION;
            case "," -> COMMA;
            default -> OTHER;
        };
    }

    public boolean isVerb() {
        return this == PRESENT || this == PAST || this == PARTICIPLE || this == GERUND;
    }

    public boolean isNominal() {
        return this == NOUN || this == PROPER || this == NUMBER || this == DATE;
    }
}
