package org.verbena.exploration.reasoning;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.semanticweb.owlapi.model.HasIRI;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.verbena.store.Cancellation;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;

/** Converts between Jena's nodes and the OWL API's objects. */
final class Owl {
    static final OWLDataFactory FACTORY = new OWLDataFactoryImpl();

    private static final String OPAQUE = "urn:verbena:opaque:";

    private Owl() {}

    /** Every loop over an ontology's classes comes here, so this is where it can be cancelled. */
    static OWLClass concept(Node term) {
        Cancellation.check();
        return FACTORY.getOWLClass(IRI.create(term.getURI()));
    }

    static OWLObjectProperty property(Node term) {
        return FACTORY.getOWLObjectProperty(IRI.create(term.getURI()));
    }

    static Node node(HasIRI entity) {
        return NodeFactory.createURI(entity.getIRI().toString());
    }

    /** A fresh class that replaces something left out of the reasoning. This can lose conclusions, but adds none. */
    static OWLClass opaque(Node described) {
        return FACTORY.getOWLClass(IRI.create(OPAQUE + described));
    }

    static boolean isUsersClass(OWLClass type) {
        return !type.isBuiltIn() && !type.getIRI().toString().startsWith(OPAQUE);
    }

    static OWLClassExpression and(Stream<? extends OWLClassExpression> operands) {
        List<? extends OWLClassExpression> distinct =
                operands.filter(each -> !each.isOWLThing()).distinct().toList();
        return switch (distinct.size()) {
            case 0 -> FACTORY.getOWLThing();
            case 1 -> distinct.get(0);
            default -> FACTORY.getOWLObjectIntersectionOf(distinct);
        };
    }

    static OWLClassExpression or(Stream<? extends OWLClassExpression> operands) {
        List<? extends OWLClassExpression> distinct =
                operands.filter(each -> !each.isOWLNothing()).distinct().toList();
        if (distinct.contains(FACTORY.getOWLThing())) {
            return FACTORY.getOWLThing();
        }
        return switch (distinct.size()) {
            case 0 -> FACTORY.getOWLNothing();
            case 1 -> distinct.get(0);
            default -> FACTORY.getOWLObjectUnionOf(distinct);
        };
    }
}
