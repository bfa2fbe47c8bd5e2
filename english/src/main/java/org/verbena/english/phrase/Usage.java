package org.verbena.english.phrase;

/** How a phrase is usually put in a sentence. The article matters only where the phrase holds a noun. */
public record Usage(Tense tense, Article article) {
    public static final Usage PLAIN = new Usage(Tense.PRESENT, Article.DEFINITE);

    /** "dies in" or "died in". */
    public enum Tense {
        PRESENT,
        PAST
    }

    /** "the capital of", "a member of" or "part of". */
    public enum Article {
        DEFINITE,
        INDEFINITE,
        NONE
    }
}
