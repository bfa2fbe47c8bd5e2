package org.verbena.core.lexicon;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/**
 * A phrase as a way to say one property.
 *
 * @param score the probability that the phrase means the same as the property
 * @param fitScore the probability of its fit, by which narrower and broader phrases are ordered
 */
public record Sense(
        Node property, Phrase phrase, Usage usage, double score, Evidence evidence, Fit fit, double fitScore) {
    /** A phrase that means the same as the property. */
    public Sense(Node property, Phrase phrase, Usage usage, double score, Evidence evidence) {
        this(property, phrase, usage, score, evidence, Fit.SAME, score);
    }

    public Sense withScore(double newScore) {
        return new Sense(property, phrase, usage, newScore, evidence, fit, fit == Fit.SAME ? newScore : fitScore);
    }

    public Sense withFit(Fit newFit, double probability) {
        return new Sense(property, phrase, usage, score, evidence, newFit, probability);
    }
}
