package org.verbena.exploration.reasoning;

import static org.verbena.exploration.reasoning.Owl.FACTORY;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.axiom.Axiom.InverseProperties;
import org.verbena.ontology.axiom.ClassExpression;
import org.verbena.ontology.axiom.ClassExpression.AllValues;
import org.verbena.ontology.axiom.ClassExpression.Cardinality;
import org.verbena.ontology.axiom.ClassExpression.Complement;
import org.verbena.ontology.axiom.ClassExpression.HasValue;
import org.verbena.ontology.axiom.ClassExpression.Intersection;
import org.verbena.ontology.axiom.ClassExpression.OneOf;
import org.verbena.ontology.axiom.ClassExpression.Restriction;
import org.verbena.ontology.axiom.ClassExpression.SomeValues;
import org.verbena.ontology.axiom.ClassExpression.Union;

/**
 * Translates classes and properties into the OWL API's nested expressions. An individual, a restriction on a datatype
 * and anything malformed each become an opaque class.
 */
final class ExpressionTranslator {
    /** The OWL API and HermiT recurse into expressions, so deeper levels become opaque. */
    private static final int MAX_NESTING = 64;

    /** The tableau makes a node for each counted value, so larger cardinalities become opaque. */
    private static final int MAX_CARDINALITY = 99;

    private final Ontology ontology;
    private final boolean withoutRestrictions;
    private final Map<Node, List<ClassExpression>> definitions;
    private final Map<Node, List<InverseProperties>> inverses;
    private final Map<Node, OWLClassExpression> translated = new HashMap<>();
    private final Set<Node> inProgress = new HashSet<>();

    private ExpressionTranslator(
            Ontology ontology,
            boolean withoutRestrictions,
            Map<Node, List<ClassExpression>> definitions,
            Map<Node, List<InverseProperties>> inverses) {
        this.ontology = ontology;
        this.withoutRestrictions = withoutRestrictions;
        this.definitions = definitions;
        this.inverses = inverses;
    }

    static ExpressionTranslator of(Ontology ontology, boolean withoutRestrictions) {
        return new ExpressionTranslator(
                ontology,
                withoutRestrictions,
                ontology.axioms().index(ClassExpression.class, ClassExpression::type),
                ontology.axioms().index(InverseProperties.class, InverseProperties::first));
    }

    OWLClassExpression concept(Node node) {
        if (Ontology.isTopClass(node)) {
            return FACTORY.getOWLThing();
        }
        if (node.equals(Ontology.NOTHING)) {
            return FACTORY.getOWLNothing();
        }
        return Ontology.isTerm(node) ? Owl.concept(node) : firstDefinition(node);
    }

    /**
     * What a named class is equivalent to by one of its definitions. Several restrictions on one node, such as a
     * minimum and a maximum, are not meant to be equivalent to each other, so only the first definition counts there.
     */
    OWLClassExpression definition(ClassExpression expression) {
        return expression instanceof Restriction
                ? firstDefinition(expression.type())
                : translate(expression).orElseThrow();
    }

    /** An object property or the inverse of one. */
    Optional<OWLObjectPropertyExpression> role(Node node) {
        if (node.isBlank()) {
            return inverses.getOrDefault(node, List.of()).stream()
                    .findFirst()
                    .map(InverseProperties::second)
                    .filter(Node::isURI)
                    .flatMap(this::role)
                    .map(OWLObjectPropertyExpression::getInverseProperty);
        }
        return Ontology.isTerm(node) && !ontology.isDatatypeProperty(node)
                ? Optional.of(Owl.property(node))
                : Optional.empty();
    }

    private OWLClassExpression firstDefinition(Node node) {
        OWLClassExpression known = translated.get(node);
        if (known != null) {
            return known;
        }
        if (inProgress.size() >= MAX_NESTING || !inProgress.add(node)) {
            return Owl.opaque(node);
        }
        OWLClassExpression expression = definitions.getOrDefault(node, List.of()).stream()
                .flatMap(each -> translate(each).stream())
                .findFirst()
                .orElseGet(() -> Owl.opaque(node));
        inProgress.remove(node);
        translated.put(node, expression);
        return expression;
    }

    /** Empty for a restriction that is left out of the reasoning. */
    private Optional<OWLClassExpression> translate(ClassExpression expression) {
        if (expression instanceof Intersection intersection) {
            return Optional.of(Owl.and(intersection.operands().stream().map(this::concept)));
        }
        if (expression instanceof Union union) {
            return Optional.of(Owl.or(union.operands().stream().map(this::concept)));
        }
        if (expression instanceof Complement complement) {
            return Optional.of(concept(complement.operand()).getObjectComplementOf());
        }
        if (expression instanceof OneOf oneOf) {
            return Optional.of(Owl.or(oneOf.individuals().stream().map(Owl::opaque)));
        }
        Restriction restriction = (Restriction) expression;
        boolean tooLarge = restriction instanceof Cardinality cardinality && cardinality.count() > MAX_CARDINALITY;
        return withoutRestrictions || tooLarge
                ? Optional.empty()
                : role(restriction.property()).map(role -> restriction(restriction, role));
    }

    private OWLClassExpression restriction(Restriction restriction, OWLObjectPropertyExpression role) {
        if (restriction instanceof SomeValues some) {
            return FACTORY.getOWLObjectSomeValuesFrom(role, concept(some.filler()));
        }
        if (restriction instanceof HasValue has) {
            return FACTORY.getOWLObjectSomeValuesFrom(role, Owl.opaque(has.value()));
        }
        if (restriction instanceof AllValues all) {
            return FACTORY.getOWLObjectAllValuesFrom(role, concept(all.filler()));
        }
        if (restriction instanceof Cardinality cardinality) {
            OWLClassExpression filler = concept(cardinality.filler());
            return switch (cardinality.bound()) {
                case EXACTLY -> FACTORY.getOWLObjectExactCardinality(cardinality.count(), role, filler);
                case AT_LEAST -> FACTORY.getOWLObjectMinCardinality(cardinality.count(), role, filler);
                case AT_MOST -> FACTORY.getOWLObjectMaxCardinality(cardinality.count(), role, filler);
            };
        }
        return FACTORY.getOWLObjectHasSelf(role);
    }
}
