package org.verbena.training.evidence;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.verbena.english.phrase.Phrase;

/** The phrases found between one property's subjects and objects. */
public final class PropertyUses {
    static final PropertyUses NONE = new PropertyUses(Map.of());

    /** As if so many uses more had been of no known phrase, so that one use of one is not a share of 1. */
    private static final double UNSEEN_USES = 8;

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
        return of(phrase).attributed() / (total + UNSEEN_USES);
    }

    /** The share of the phrases whose main word is this lemma. */
    public double share(String lemma) {
        return byLemma.getOrDefault(lemma, 0.0) / (total + UNSEEN_USES);
    }
}
