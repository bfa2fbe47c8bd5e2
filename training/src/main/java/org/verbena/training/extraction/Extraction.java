package org.verbena.training.extraction;

import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/**
 * A phrase found with one of its arguments in a clause. The other argument is the {@code neighbour}, or else whatever
 * the sentence is about.
 *
 * @param phrase forward if it reads from the other argument to this one
 * @param neighbour the noun phrase next to the phrase on its other side
 * @param tense null where the clause shows none
 */
public record Extraction(
        Phrase phrase,
        Chunk.NounPhrase argument,
        Chunk.@Nullable NounPhrase neighbour,
        @Nullable Tense tense,
        Article article) {}
