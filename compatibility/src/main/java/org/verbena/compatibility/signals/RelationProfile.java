package org.verbena.compatibility.signals;

import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.meaning.Contrasts;
import org.verbena.compatibility.meaning.KindWeights;
import org.verbena.compatibility.meaning.Vectors;
import org.verbena.compatibility.network.Drcomp;

/**
 * All that the models need of a property or a plain name, worked out once.
 *
 * @param fit how well each kind suits it as a subject
 * @param universal whether its name suits anything
 * @param words those of its name
 */
public record RelationProfile(
        KindWeights fit,
        boolean universal,
        Set<String> words,
        Values values,
        Hints hints,
        Encoding encoding,
        Usual usual) {

    /**
     * What it points to: its range classes, and the noun that its name gives them.
     *
     * @param peers whether they are of the subject's own kind
     */
    record Values(Set<Node> classes, List<ConceptProfile> concepts, Set<String> nouns, boolean peers) {}

    /**
     * What names its subjects. Each set holds only what some class of the ontology answers to.
     *
     * @param named nouns in its own name or its range's
     * @param mentioned nouns in its comment
     * @param converseRanges the ranges of properties that are its name read from the other end
     * @param hosts the classes whose subclasses speak of it or of its values
     * @param role the sides that its name takes, if that names the subject as "aunt of" does
     */
    record Hints(
            Set<String> named, Set<String> mentioned, Set<Node> converseRanges, Mentions.Hosts hosts, Contrasts role) {}

    /** Its name, and its name with its comment, as vectors and as DRCOMP sees it. */
    record Encoding(float[] vector, float[] contextVector, Drcomp.Code code) {}

    /** What a class that is picked at random scores with it. */
    record Usual(double fit, double closeness, double margin, double hosting) {}

    /** The paper's baseline: the subject may be close to the relation or to its range. */
    public double cosine(ConceptProfile subject) {
        double best = Vectors.dot(subject.encoding().vector(), encoding.vector());
        for (ConceptProfile range : values.concepts()) {
            best = Math.max(best, subject.cosine(range));
        }
        return best;
    }

    /** DRCOMP's margin. */
    public double drcomp(ConceptProfile subject) {
        return encoding.code().score(subject.encoding().subject());
    }
}
