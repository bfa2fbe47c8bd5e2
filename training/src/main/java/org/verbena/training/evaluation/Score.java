package org.verbena.training.evaluation;

import java.util.List;
import java.util.Map;

/** A lexicon against a gold one, micro-averaged over the gold's properties. */
public record Score(int properties, int offered, int wanted, int softHits, int strictHits) {
    public static Score of(RankedLexicon gold, RankedLexicon found) {
        int offered = 0;
        int wanted = 0;
        int soft = 0;
        int strict = 0;
        for (Map.Entry<String, List<StemmedPhrase>> property : gold.byProperty().entrySet()) {
            List<StemmedPhrase> phrases = found.of(property.getKey());
            offered += phrases.size();
            for (StemmedPhrase entry : property.getValue()) {
                wanted++;
                soft += phrases.stream().anyMatch(phrase -> phrase.holds(entry)) ? 1 : 0;
                strict += phrases.stream().anyMatch(phrase -> phrase.isExactly(entry)) ? 1 : 0;
            }
        }
        return new Score(gold.byProperty().size(), offered, wanted, soft, strict);
    }

    public double phrasesPerProperty() {
        return (double) offered / properties;
    }

    public double precision() {
        return precision(softHits);
    }

    public double recall() {
        return (double) softHits / wanted;
    }

    public double f1() {
        return f1(softHits);
    }

    public double strictF1() {
        return f1(strictHits);
    }

    private double precision(int hits) {
        return offered == 0 ? 0 : Math.min(1, (double) hits / offered);
    }

    private double f1(int hits) {
        double recall = (double) hits / wanted;
        return hits == 0 ? 0 : 2 * precision(hits) * recall / (precision(hits) + recall);
    }
}
