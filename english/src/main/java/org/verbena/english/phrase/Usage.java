package org.verbena.english.phrase;

import org.jspecify.annotations.Nullable;

/**
 * How a phrase is usually put in a sentence. The article matters only where the phrase holds a noun.
 *
 * @param template a person's own words, which are said in place of what grammar would make; null for a learned phrase
 */
public record Usage(Tense tense, Article article, @Nullable Template template) {
    public static final Usage PLAIN = new Usage(Tense.PRESENT, Article.DEFINITE);

    public Usage(Tense tense, Article article) {
        this(tense, article, null);
    }

    public Usage with(@Nullable Template words) {
        return new Usage(tense, article, words);
    }

    /** The usage of the phrase with subject and object swapped. */
    public Usage reversed() {
        return template == null ? this : with(template.reversed());
    }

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
