package org.verbena.training.ranking;

import java.util.Optional;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/**
 * A candidate phrase as the ranker sees it.
 *
 * @param usage its tense and article, if the thesaurus or a name gives them
 * @param values by {@link Signal#ordinal()}
 * @param dot its score in the joint embedding
 * @param lexical whether the corpus has it and it holds a word of the name, a synonym or a derivation
 */
public record Signals(Phrase phrase, Optional<Usage> usage, float[] values, float dot, boolean lexical) {
    boolean has(Signal signal) {
        return values[signal.ordinal()] != 0;
    }
}
