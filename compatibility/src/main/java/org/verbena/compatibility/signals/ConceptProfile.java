package org.verbena.compatibility.signals;

import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.meaning.Contrasts;
import org.verbena.compatibility.meaning.KindWeights;
import org.verbena.compatibility.meaning.NounName;
import org.verbena.compatibility.meaning.Vectors;
import org.verbena.compatibility.network.Discomp;

/**
 * What the models need of a class or a plain name, computed once.
 *
 * @param kinds the probability of each kind, from its name and its place in the hierarchy
 * @param smoothedKinds the same, with some weight for similar kinds
 * @param heads the head nouns of its name and its ancestors'
 * @param described the words of its comment and its ancestors'
 */
public record ConceptProfile(
        NounName name,
        KindWeights kinds,
        KindWeights smoothedKinds,
        Contrasts contrasts,
        Set<String> heads,
        Set<String> described,
        Position position,
        Encoding encoding) {

    /**
     * Its place in the ontology.
     *
     * @param lineage itself and its ancestors
     * @param below the share of all classes that are under it
     * @param asRange the share of all properties whose range it is in
     * @param steps its lineage, nearest first
     */
    record Position(List<Node> parents, Set<Node> lineage, double below, double asRange, List<Step> steps) {}

    /**
     * One class of a lineage.
     *
     * @param compoundHead the head noun of a name that is made of nouns alone, and else empty
     * @param crossing the square root of the share of the classes under it that have several parents
     */
    record Step(Node type, String compoundHead, double crossing) {}

    /** Its name, and its name with its ancestors', as vectors and as the networks see them. */
    record Encoding(
            float[] vector, float[] lineageVector, Discomp.Code concept, float[] subject, float[] lineageSubject) {}

    public double cosine(ConceptProfile other) {
        return Vectors.dot(encoding.vector(), other.encoding.vector());
    }

    /** DISCOMP's log-odds. */
    public double discomp(ConceptProfile other) {
        return encoding.concept().score(other.encoding.concept());
    }
}
