package org.verbena.english;

/** The word classes that WordNet covers. */
public enum PartOfSpeech {
    NOUN("noun"),
    VERB("verb"),
    ADJECTIVE("adj"),
    ADVERB("adv");

    private final String fileName;

    PartOfSpeech(String fileName) {
        this.fileName = fileName;
    }

    String fileName() {
        return fileName;
    }

    /** From the letter of a synset's type or the digit of a sense key. Satellites count as adjectives. */
    static PartOfSpeech ofCode(char code) {
        return switch (code) {
            case 'n', '1' -> NOUN;
            case 'v', '2' -> VERB;
            case 'r', '4' -> ADVERB;
            default -> ADJECTIVE;
        };
    }
}
