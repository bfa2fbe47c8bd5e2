package org.verbena.core.lexicon;

import java.util.Map;
import java.util.Set;
import org.apache.jena.graph.Node;

/**
 * A phrase that a build scored for a property.
 *
 * @param sense the phrase, with the ranker's probability
 * @param dot its score in the joint embedding
 * @param corpusFrequency how often it occurred in any sentence
 * @param subjectClasses how often it was said of the property's subjects in each class, subclasses included
 */
public record Candidate(
        Sense sense, Set<Source> sources, float dot, int corpusFrequency, Map<Node, Integer> subjectClasses) {

    /** How a candidate was found. One with no source came from a related property or a related word. */
    public enum Source {
        /** A plain reading of the property's name. */
        NAME,
        /** From any sentence, and holding a word of the name, a synonym or a derivation. */
        LEXICAL,
        /** Between a subject and an object of the property. */
        EXTENSIONAL
    }

    public static Candidate of(Sense sense, Source... sources) {
        return new Candidate(sense, Set.of(sources), 0, 0, Map.of());
    }

    public Candidate with(Sense other) {
        return new Candidate(other, sources, dot, corpusFrequency, subjectClasses);
    }

    public Candidate withScore(double score) {
        return with(sense.withScore(score));
    }

    public double score() {
        return sense.score();
    }
}
