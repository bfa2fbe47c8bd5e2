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

    private final Map<String, Integer> subjectTypes = new HashMap<>();
    private final long typedUses;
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
            of(phrase).subjectTypes().forEach((types, count) -> subjectTypes.merge(types, count, Integer::sum));
            sum += attributed;
        }
        this.total = sum;
        this.typedUses =
                subjectTypes.values().stream().mapToLong(Integer::longValue).sum();
    }

    /** The most used first. */
    public List<Phrase> phrases() {
        return phrases;
    }

    public PhraseUse of(Phrase phrase) {
        return uses.getOrDefault(phrase, PhraseUse.NONE);
    }

    /** All its uses, by their subject's class set. */
    public Map<String, Integer> subjectTypes() {
        return subjectTypes;
    }

    /** How alike the classes of a phrase's subjects are to those of all the uses: 1 if they are the same, 0 if unused. */
    public double classCoverage(Phrase phrase) {
        Map<String, Integer> own = of(phrase).subjectTypes();
        long inPhrase = own.values().stream().mapToLong(Integer::longValue).sum();
        long shared = 0;
        for (Map.Entry<String, Integer> types : own.entrySet()) {
            shared += Math.min(types.getValue() * typedUses, subjectTypes.getOrDefault(types.getKey(), 0) * inPhrase);
        }
        return shared == 0 ? 0 : (double) shared / inPhrase / typedUses;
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
