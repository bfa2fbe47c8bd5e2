package org.verbena.training.ranking;

import org.verbena.english.phrase.Phrase;

/**
 * A candidate phrase as the ranker sees it.
 *
 * @param values by {@link Signal#ordinal()}
 * @param dot its score in the joint embedding
 * @param lexical whether the corpus has it and it holds a word of the name, a synonym or a derivation
 * @param leaked whether it belongs to a property that only often joins the same pairs
 */
public record Signals(Phrase phrase, float[] values, float dot, boolean lexical, boolean leaked) {}
