package org.verbena.core.lexicon;

import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** A phrase as a way to say one property. */
public record Sense(Node property, Phrase phrase, Usage usage, double score, Evidence evidence) {
    public Sense withScore(double newScore) {
        return new Sense(property, phrase, usage, newScore, evidence);
    }
}
