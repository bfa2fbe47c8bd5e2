package org.verbena.training.paraphrase;

import java.util.LinkedHashSet;
import java.util.Set;
import org.verbena.english.Inflection;
import org.verbena.english.Neighbourhood;
import org.verbena.english.Neighbourhood.Link;
import org.verbena.english.Neighbourhood.Neighbour;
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
            new Neighbourhood(lemma, partOfSpeech)
                    .follow(SENSES, Link.SYNONYM, Link.DERIVATION)
                    .filter(each ->
                            each.link() == Link.DERIVATION || !each.meaning().isInstance())
                    .map(Neighbour::word)
                    .forEach(paraphrases::add);
            if (partOfSpeech == PartOfSpeech.VERB) {
                paraphrases.add(Inflection.participle(lemma));
            }
        }
        paraphrases.remove(word);
        return paraphrases;
    }
}
