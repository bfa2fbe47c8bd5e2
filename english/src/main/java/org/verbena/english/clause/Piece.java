package org.verbena.english.clause;

import org.jspecify.annotations.Nullable;

/**
 * A run of words in a realised clause. Spaces go between pieces, and are no part of them.
 *
 * @param slot the end of the property that these words stand for; null for words that say the property itself
 * @param ownCase whether the words start with a name such as "p53", which takes no capital at the start of a sentence
 */
public record Piece(String text, @Nullable Slot slot, boolean ownCase) {
    public Piece(String text, @Nullable Slot slot) {
        this(text, slot, false);
    }
}
