package org.verbena.spark;

import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.verbena.ontology.Conventions;
import org.verbena.store.tdb.Terms;
import org.verbena.training.mining.DatasetFacts;

/**
 * A triple as plain strings.
 *
 * @param datatype empty if the object is an IRI
 */
record KeyedTriple(String subject, String predicate, String object, String datatype, String language) {
    private static final String IN_A_FACT = "urn:verbena:spark#inAFact";

    /** Empty for what mining text does not look at: blank nodes, and the abstracts that a build mines itself. */
    static Optional<KeyedTriple> of(Triple triple) {
        Node predicate = triple.getPredicate();
        Node object = triple.getObject();
        if (!triple.getSubject().isURI()
                || !(object.isURI() || object.isLiteral())
                || predicate.equals(DatasetFacts.ABSTRACT)
                || predicate.equals(Conventions.STANDARD.comment())) {
            return Optional.empty();
        }
        String subject = triple.getSubject().getURI();
        if (object.isURI()) {
            return Optional.of(new KeyedTriple(subject, predicate.getURI(), object.getURI(), "", ""));
        }
        Node stored = Terms.asStored(object);
        return Optional.of(new KeyedTriple(
                subject,
                predicate.getURI(),
                stored.getLiteralLexicalForm(),
                stored.getLiteralDatatypeURI(),
                stored.getLiteralLanguage()));
    }

    /** Mining knows only the entities of facts. This stands in for an entity's facts, and links it to nothing. */
    static KeyedTriple inAFact(String entity) {
        return new KeyedTriple(entity, IN_A_FACT, entity, "", "");
    }

    boolean isAlias() {
        return datatype.isEmpty()
                && (predicate.equals(DatasetFacts.REDIRECT.getURI())
                        || predicate.equals(Conventions.STANDARD.sameAs().getURI()));
    }

    /** Whether this is a fact between two entities. */
    boolean isLink() {
        return datatype.isEmpty() && DatasetFacts.statesFacts(NodeFactory.createURI(predicate), Conventions.STANDARD);
    }

    KeyedTriple withObject(String entity) {
        return new KeyedTriple(subject, predicate, entity, "", "");
    }

    KeyedTriple withPredicate(String iri) {
        return new KeyedTriple(subject, iri, object, datatype, language);
    }

    Triple triple() {
        Node value = datatype.isEmpty()
                ? NodeFactory.createURI(object)
                : language.isEmpty()
                        ? NodeFactory.createLiteralDT(object, NodeFactory.getType(datatype))
                        : NodeFactory.createLiteralLang(object, language);
        return Triple.create(NodeFactory.createURI(subject), NodeFactory.createURI(predicate), value);
    }
}
