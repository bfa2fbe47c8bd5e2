package org.verbena.english.clause;

import org.jspecify.annotations.Nullable;

/**
 * A run of words in a realised clause. Spaces go between pieces, and are no part of them.
 *
 * @param slot the end of the property that these words stand for; null for words that say the property itself
 */
public record Piece(String text, @Nullable Slot slot) {}
