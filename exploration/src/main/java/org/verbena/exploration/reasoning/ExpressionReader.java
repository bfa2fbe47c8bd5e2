package org.verbena.exploration.reasoning;

import static org.verbena.exploration.reasoning.Owl.FACTORY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/**
 * Reads class and property expressions from triples. An individual, a restriction on a datatype and anything malformed
 * each become an opaque class.
 */
final class ExpressionReader {
    private static final int MAX_NESTING = 64;
    /** A tableau makes a node for each one counted. */
    private static final String CARDINALITY = "\\+?0*\\d{1,2}";

    private final Ontology ontology;
    private final UserData data;
    private final boolean withoutRestrictions;
    private final Map<Node, OWLClassExpression> read = new HashMap<>();
    private final Set<Node> open = new HashSet<>();
    private final Set<Node> individuals = new HashSet<>();

    ExpressionReader(Ontology ontology, boolean withoutRestrictions) {
        this.withoutRestrictions = withoutRestrictions;
        this.ontology = ontology;
        this.data = ontology.data();
    }

    /** The individuals that the expressions read so far name. */
    Set<Node> individuals() {
        return individuals;
    }

    OWLClassExpression concept(Node node) {
        if (node.equals(OWL2.Thing.asNode()) || node.equals(RDFS.Nodes.Resource)) {
            return FACTORY.getOWLThing();
        }
        if (node.equals(OWL2.Nothing.asNode())) {
            return FACTORY.getOWLNothing();
        }
        return Ontology.isTerm(node) ? Owl.concept(node) : definition(node);
    }

    /** What the constructors on a node describe. OWL 1 puts them on named classes too. */
    OWLClassExpression definition(Node node) {
        OWLClassExpression known = read.get(node);
        if (known != null) {
            return known;
        }
        if (open.size() >= MAX_NESTING || !open.add(node)) {
            return Owl.opaque(node);
        }
        OWLClassExpression expression = one(node, OWL2.intersectionOf)
                .map(list -> Owl.and(concepts(list).stream()))
                .or(() -> one(node, OWL2.unionOf).map(list -> Owl.or(concepts(list).stream())))
                .or(() -> one(node, OWL2.complementOf).map(each -> concept(each).getObjectComplementOf()))
                .or(() -> one(node, OWL2.oneOf)
                        .map(list -> Owl.or(data.members(list).stream().map(this::individual))))
                .or(() -> one(node, OWL2.onProperty)
                        .filter(property -> !withoutRestrictions)
                        .flatMap(this::role)
                        .flatMap(role -> restriction(node, role)))
                .orElseGet(() -> Owl.opaque(node));
        open.remove(node);
        read.put(node, expression);
        return expression;
    }

    List<OWLClassExpression> concepts(Node list) {
        return data.members(list).stream().map(this::concept).toList();
    }

    /** An object property or the inverse of one. */
    Optional<OWLObjectPropertyExpression> role(Node node) {
        if (node.isBlank()) {
            return one(node, OWL2.inverseOf)
                    .filter(Node::isURI)
                    .flatMap(this::role)
                    .map(OWLObjectPropertyExpression::getInverseProperty);
        }
        return Ontology.isTerm(node) && !ontology.isDatatypeProperty(node)
                ? Optional.of(Owl.property(node))
                : Optional.empty();
    }

    private Optional<OWLClassExpression> restriction(Node node, OWLObjectPropertyExpression role) {
        OWLClassExpression counted = one(node, OWL2.onClass).map(this::concept).orElse(FACTORY.getOWLThing());
        return one(node, OWL2.someValuesFrom)
                .map(this::concept)
                .or(() -> one(node, OWL2.hasValue).map(this::individual))
                .<OWLClassExpression>map(filler -> FACTORY.getOWLObjectSomeValuesFrom(role, filler))
                .or(() -> one(node, OWL2.allValuesFrom)
                        .map(filler -> FACTORY.getOWLObjectAllValuesFrom(role, concept(filler))))
                .or(() -> one(node, OWL2.hasSelf).map(self -> FACTORY.getOWLObjectHasSelf(role)))
                .or(() -> count(node, OWL2.cardinality, OWL2.qualifiedCardinality)
                        .map(count -> FACTORY.getOWLObjectExactCardinality(count, role, counted)))
                .or(() -> count(node, OWL2.minCardinality, OWL2.minQualifiedCardinality)
                        .map(count -> FACTORY.getOWLObjectMinCardinality(count, role, counted)))
                .or(() -> count(node, OWL2.maxCardinality, OWL2.maxQualifiedCardinality)
                        .map(count -> FACTORY.getOWLObjectMaxCardinality(count, role, counted)));
    }

    private OWLClassExpression individual(Node node) {
        individuals.add(node);
        return Owl.opaque(node);
    }

    private Optional<Integer> count(Node node, Property plain, Property qualified) {
        return one(node, plain)
                .or(() -> one(node, qualified))
                .filter(Node::isLiteral)
                .map(literal -> literal.getLiteralLexicalForm().strip())
                .filter(digits -> digits.matches(CARDINALITY))
                .map(Integer::valueOf);
    }

    private Optional<Node> one(Node subject, Property predicate) {
        return data.objects(subject, predicate.asNode()).stream().findFirst();
    }
}
