package org.verbena.training.paraphrase;

import java.util.LinkedHashSet;
import java.util.Set;
import org.verbena.english.Derivation;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;

/** The paraphrases that need no file. */
public final class WordNetParaphrases {
    /** Rarer senses add more noise than synonyms. */
    private static final int SENSES = 2;

    private WordNetParaphrases() {}

    /** A word's synonyms and derivations in its commonest senses, and a verb's participle, which a passive shows. */
    public static Set<String> of(String word) {
        Set<String> paraphrases = new LinkedHashSet<>();
        if (Prepositions.contains(word)) {
            return paraphrases;
        }
        WordNet wordNet = WordNet.get();
        for (PartOfSpeech partOfSpeech : PartOfSpeech.values()) {
            String lemma = wordNet.lemma(word, partOfSpeech);
            if (!wordNet.has(lemma, partOfSpeech)) {
                continue;
            }
            wordNet.senses(lemma, partOfSpeech).stream()
                    .limit(SENSES)
                    .filter(sense -> !sense.isInstance())
                    .forEach(sense -> paraphrases.addAll(sense.words()));
            wordNet.derivations(lemma, partOfSpeech).stream()
                    .filter(derivation -> derivation.senseRank() < SENSES)
                    .map(Derivation::word)
                    .forEach(paraphrases::add);
            if (partOfSpeech == PartOfSpeech.VERB) {
                paraphrases.add(Inflection.participle(lemma));
            }
        }
        paraphrases.remove(word);
        return paraphrases;
    }
}
