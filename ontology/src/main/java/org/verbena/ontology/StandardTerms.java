package org.verbena.ontology;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.verbena.english.phrase.Wording;
import org.verbena.store.dataset.UserData;

/** What the terms of RDF, RDFS, OWL and SKOS mean for a sentence that states them. */
public final class StandardTerms {
    private static final Set<Node> LIST_CLASSES = Set.of(RDF.Nodes.List, RDF.Nodes.Seq, RDF.Nodes.Bag, RDF.Nodes.Alt);

    private static final Map<Node, Wording> WORDINGS = Map.ofEntries(
            Map.entry(RDFS.Nodes.label, Wording.adjective("called", "")),
            Map.entry(SKOS.prefLabel.asNode(), Wording.adjective("called", "")),
            Map.entry(SKOS.altLabel.asNode(), Wording.adjective("also called", "")),
            Map.entry(SKOS.broader.asNode(), ofObject(Wording.adjective("broader", "than"))),
            Map.entry(SKOS.narrower.asNode(), ofObject(Wording.adjective("narrower", "than"))),
            Map.entry(RDFS.Nodes.comment, Wording.adjective("described", "as")),
            Map.entry(RDFS.Nodes.seeAlso, Wording.adjective("further described", "by")),
            Map.entry(RDFS.Nodes.subPropertyOf, Wording.adjective("a special case", "of")),
            Map.entry(OWL2.sameAs.asNode(), Wording.adjective("the same", "as")),
            Map.entry(OWL2.equivalentClass.asNode(), Wording.adjective("equivalent", "to")),
            Map.entry(OWL2.equivalentProperty.asNode(), Wording.adjective("equivalent", "to")));

    private StandardTerms() {}

    /** The wording of a standard property whose name does not read as English. */
    public static Optional<Wording> wording(Node property) {
        return Optional.ofNullable(WORDINGS.get(property));
    }

    /** Whether a triple says only that its subject is a list or a container. */
    public static boolean declaresList(Triple triple) {
        return triple.getPredicate().equals(RDF.Nodes.type) && LIST_CLASSES.contains(triple.getObject());
    }

    /** Whether a container's members are alternatives. */
    public static boolean isChoice(Node container, UserData data) {
        return data.contains(container, RDF.Nodes.type, RDF.Nodes.Alt);
    }

    /** Whether a property builds an OWL expression or axiom, and so states no fact about a thing. */
    public static boolean buildsExpression(Node property) {
        return property.getURI().startsWith(OWL2.NS) && !property.equals(OWL2.sameAs.asNode());
    }

    private static Wording ofObject(Wording wording) {
        return new Wording(wording.phrase().reversed(), wording.usage());
    }
}
