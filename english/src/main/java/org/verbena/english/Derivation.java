package org.verbena.english;

/**
 * A word formed from another or from the same root, as "publish" and "publisher" are.
 *
 * @param senseRank which sense of the other word leads here; 0 is its most common
 * @param synset the derived word's meaning
 */
public record Derivation(String word, PartOfSpeech partOfSpeech, int senseRank, Synset synset) {}
