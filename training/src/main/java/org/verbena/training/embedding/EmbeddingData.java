package org.verbena.training.embedding;

import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.english.thesaurus.GeneralRelation;

/**
 * What the joint embedding learns from. The order of the lists counts; the order of the maps does not.
 *
 * @param facts a sample of the triples
 * @param names the properties' names
 * @param wordings the wordings that each property's name gives, best first
 * @param mined the phrases found in text between each property's subjects and objects
 */
public record EmbeddingData(
        List<Fact> facts,
        Map<Node, String> names,
        Map<Node, List<Wording>> wordings,
        List<Mined> mined,
        List<GeneralRelation> thesaurus) {

    /** A subject or an object, with its name and the names of its classes. A literal has its text and no classes. */
    public record Entity(Node node, String label, List<String> classes) {}

    /**
     * A sampled triple.
     *
     * @param otherProperties those that join the same subject and object too, and so are never its negatives
     */
    public record Fact(Entity subject, Node property, Entity object, List<Node> otherProperties) {}

    /** How often a phrase was found for a property. */
    public record Mined(Node property, Phrase phrase, int count) {}
}
