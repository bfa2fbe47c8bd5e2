package org.verbena.training.evidence;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.verbena.english.phrase.Phrase;

/** The phrases found between one property's subjects and objects. */
public final class PropertyUses {
    static final PropertyUses NONE = new PropertyUses(Map.of());

    /** Added to the total of uses, so that a property's only use does not get a share of 1. */
    private static final double SMOOTHING = 8;

    private final Map<Phrase, PhraseUse> uses;
    private final List<Phrase> phrases;
    private final Map<String, Double> byLemma = new HashMap<>();

    private final double total;

    PropertyUses(Map<Phrase, PhraseUse> uses) {
        this.uses = uses;
        this.phrases = uses.entrySet().stream()
                .sorted(Comparator.comparingDouble((Map.Entry<Phrase, PhraseUse> use) ->
                                -use.getValue().attributed())
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
        double sum = 0;
        for (Phrase phrase : phrases) {
            double attributed = uses.getOrDefault(phrase, PhraseUse.NONE).attributed();
            byLemma.merge(CorpusPhrases.lemmas(phrase).get(0), attributed, Double::sum);
            sum += attributed;
        }
        this.total = sum;
    }

    /** The most used first. */
    public List<Phrase> phrases() {
        return phrases;
    }

    public PhraseUse of(Phrase phrase) {
        return uses.getOrDefault(phrase, PhraseUse.NONE);
    }

    public double total() {
        return total;
    }

    public double share(Phrase phrase) {
        return of(phrase).attributed() / (total + SMOOTHING);
    }

    /** The share of the phrases whose main word is this lemma. */
    public double share(String lemma) {
        return byLemma.getOrDefault(lemma, 0.0) / (total + SMOOTHING);
    }
}
