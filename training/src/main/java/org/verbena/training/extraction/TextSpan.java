package org.verbena.training.extraction;

import org.verbena.training.text.Tag;
import org.verbena.training.text.Token;

/**
 * A word, or a run of words that names something.
 *
 * @param word its last word
 * @param start where it begins in the sentence's text
 * @param entities what it may name
 */
public record TextSpan(Token word, Tag tag, int start, int end, int[] entities) {
    public static final int[] NO_ENTITIES = {};

    public boolean is(String lowerCase) {
        return word.lower().equals(lowerCase);
    }

    public boolean isOneWord() {
        return end - start == word.text().length();
    }

    TextSpan as(Tag other) {
        return new TextSpan(word, other, start, end, entities);
    }
}
