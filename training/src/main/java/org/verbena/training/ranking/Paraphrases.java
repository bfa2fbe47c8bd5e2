package org.verbena.training.ranking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.evidence.CorpusPhrases;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;
import org.verbena.training.evidence.RelatedWords.Tie;

/** A property's likeliest phrases with a synonym for their main word: "begin at" from "start at". */
final class Paraphrases {
    private static final int PHRASES_FROM_TEXT = 3;
    private static final double MIN_LIKELIHOOD = 0.1;

    private Paraphrases() {}

    /** The paraphrases that the corpus has, each scored by its original's likelihood times the synonym's strength. */
    static Map<Phrase, Double> of(PhraseEvidence evidence, PropertyProfile property) {
        Map<Phrase, Double> originals = new HashMap<>();
        property.namePhrases().forEach(named -> originals.merge(named.phrase(), named.prior(), Math::max));
        PropertyUses uses = evidence.uses(property.iri());
        uses.phrases().stream()
                .limit(PHRASES_FROM_TEXT)
                .forEach(phrase -> originals.merge(phrase, Math.sqrt(uses.share(phrase)), Math::max));
        Map<Phrase, Double> paraphrases = new HashMap<>();
        originals.forEach((original, likelihood) -> {
            List<String> lemmas = CorpusPhrases.lemmas(original);
            if (lemmas.size() == 1 && original.frame() != Frame.NOUN_PP) {
                evidence.relatedWords()
                        .of(lemmas.get(0))
                        .getOrDefault(Tie.SYNONYM, Map.of())
                        .forEach((synonym, strength) -> {
                            if (likelihood * strength >= MIN_LIKELIHOOD) {
                                Phrase other = withHead(original, synonym);
                                if (evidence.corpus().count(other) > 0) {
                                    paraphrases.merge(other, likelihood * strength, Math::max);
                                }
                            }
                        });
            }
        });
        return paraphrases;
    }

    private static Phrase withHead(Phrase original, String lemma) {
        boolean participle =
                original.frame() == Frame.ADJECTIVE_PP && WordNet.get().has(lemma, PartOfSpeech.VERB);
        return new Phrase(
                original.frame(),
                participle ? Inflection.participle(lemma) : lemma,
                original.marker(),
                original.direction());
    }
}
