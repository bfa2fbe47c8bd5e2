package org.verbena.english;

/** The word classes that WordNet covers. */
public enum PartOfSpeech {
    NOUN,
    VERB,
    ADJECTIVE,
    ADVERB
}
