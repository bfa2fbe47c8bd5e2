package org.verbena.exploration.reasoning;

import static org.verbena.exploration.reasoning.Owl.FACTORY;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.verbena.ontology.Ontology;
import org.verbena.ontology.axiom.Axiom;
import org.verbena.ontology.axiom.Axiom.Characteristic;
import org.verbena.ontology.axiom.Axiom.DifferentIndividuals;
import org.verbena.ontology.axiom.Axiom.DisjointClasses;
import org.verbena.ontology.axiom.Axiom.DisjointProperties;
import org.verbena.ontology.axiom.Axiom.Domain;
import org.verbena.ontology.axiom.Axiom.EquivalentClasses;
import org.verbena.ontology.axiom.Axiom.EquivalentProperties;
import org.verbena.ontology.axiom.Axiom.HasCharacteristic;
import org.verbena.ontology.axiom.Axiom.InverseProperties;
import org.verbena.ontology.axiom.Axiom.PropertyChain;
import org.verbena.ontology.axiom.Axiom.Range;
import org.verbena.ontology.axiom.Axiom.SubClassOf;
import org.verbena.ontology.axiom.Axiom.SubPropertyOf;
import org.verbena.ontology.axiom.ClassExpression;

/**
 * Translates an ontology's axioms into the OWL API's, for HermiT. A datatype property keeps its domain and its parents,
 * as an object property about whose values nothing is known.
 */
final class AxiomTranslator {
    /** Set to true, this leaves out what makes some ontologies too hard: restrictions, chains and characteristics. */
    static final String BASIC_PROPERTY = "verbena.reasoner.basic";

    private final Ontology ontology;
    private final ExpressionTranslator expressions;
    private final Set<OWLAxiom> translated = new HashSet<>();

    private AxiomTranslator(Ontology ontology, ExpressionTranslator expressions) {
        this.ontology = ontology;
        this.expressions = expressions;
    }

    static Set<OWLAxiom> translate(Ontology ontology) {
        boolean basic = Boolean.getBoolean(BASIC_PROPERTY);
        AxiomTranslator translator = new AxiomTranslator(ontology, ExpressionTranslator.of(ontology, basic));
        translator.addClassAxioms();
        translator.addPropertyAxioms();
        if (!basic) {
            translator.addChainsAndCharacteristics();
        }
        return Collections.unmodifiableSet(translator.translated);
    }

    private void addClassAxioms() {
        ontology.classes().forEach(type -> translated.add(FACTORY.getOWLDeclarationAxiom(Owl.concept(type))));
        forEach(SubClassOf.class, each -> subClass(concept(each.subclass()), concept(each.superclass())));
        forEach(EquivalentClasses.class, each -> equivalent(concept(each.first()), concept(each.second())));
        forEach(ClassExpression.class, each -> {
            if (Ontology.isTerm(each.type())) {
                equivalent(Owl.concept(each.type()), expressions.definition(each));
            }
        });
        forEach(
                DisjointClasses.class,
                each -> disjoint(each.classes().stream().map(this::concept).toList()));
        // Classes are often told apart only by a value, such as a colour, so differences between those values count.
        forEach(
                DifferentIndividuals.class,
                each -> disjoint(each.individuals().stream().map(Owl::opaque).toList()));
    }

    private void addPropertyAxioms() {
        forEach(
                Domain.class,
                each -> add(
                        anyProperty(each.property()),
                        role -> FACTORY.getOWLObjectPropertyDomainAxiom(role, concept(each.type()))));
        forEach(
                Range.class,
                each -> add(
                        expressions.role(each.property()),
                        role -> FACTORY.getOWLObjectPropertyRangeAxiom(role, concept(each.type()))));
        forEach(SubPropertyOf.class, each -> subProperty(each.subproperty(), each.superproperty()));
        forEach(EquivalentProperties.class, each -> {
            subProperty(each.first(), each.second());
            subProperty(each.second(), each.first());
        });
        forEach(InverseProperties.class, each -> {
            if (each.first().isURI()) {
                add(
                        expressions.role(each.first()),
                        expressions.role(each.second()),
                        FACTORY::getOWLInverseObjectPropertiesAxiom);
            }
        });
        forEach(
                DisjointProperties.class,
                each -> add(roles(each.properties()), FACTORY::getOWLDisjointObjectPropertiesAxiom));
    }

    private void addChainsAndCharacteristics() {
        forEach(
                PropertyChain.class,
                each -> add(
                        roles(each.chain()),
                        expressions.role(each.property()),
                        FACTORY::getOWLSubPropertyChainOfAxiom));
        forEach(
                HasCharacteristic.class,
                each -> add(expressions.role(each.property()), role -> characteristic(role, each.characteristic())));
    }

    private static OWLAxiom characteristic(OWLObjectPropertyExpression role, Characteristic characteristic) {
        return switch (characteristic) {
            case FUNCTIONAL -> FACTORY.getOWLFunctionalObjectPropertyAxiom(role);
            case INVERSE_FUNCTIONAL -> FACTORY.getOWLInverseFunctionalObjectPropertyAxiom(role);
            case SYMMETRIC -> FACTORY.getOWLSymmetricObjectPropertyAxiom(role);
            case ASYMMETRIC -> FACTORY.getOWLAsymmetricObjectPropertyAxiom(role);
            case TRANSITIVE -> FACTORY.getOWLTransitiveObjectPropertyAxiom(role);
            case REFLEXIVE -> FACTORY.getOWLReflexiveObjectPropertyAxiom(role);
            case IRREFLEXIVE -> FACTORY.getOWLIrreflexiveObjectPropertyAxiom(role);
        };
    }

    private void subClass(OWLClassExpression sub, OWLClassExpression sup) {
        // HermiT cannot load the empty clause, but it can find the contradiction in two steps.
        if (sub.isOWLThing() && sup.isOWLNothing()) {
            OWLClassExpression between = Owl.opaque(Ontology.NOTHING);
            subClass(sub, between);
            subClass(between, sup);
        } else if (!sup.isOWLThing()) {
            translated.add(FACTORY.getOWLSubClassOfAxiom(sub, sup));
        }
    }

    private void equivalent(OWLClassExpression a, OWLClassExpression b) {
        subClass(a, b);
        subClass(b, a);
    }

    private void disjoint(List<? extends OWLClassExpression> classes) {
        if (classes.size() == 2) {
            subClass(Owl.and(classes.stream()), FACTORY.getOWLNothing());
        } else if (Set.copyOf(classes).size() > 1) {
            translated.add(FACTORY.getOWLDisjointClassesAxiom(classes));
        }
    }

    private void subProperty(Node sub, Node sup) {
        add(anyProperty(sub), anyProperty(sup), FACTORY::getOWLSubObjectPropertyOfAxiom);
    }

    private OWLClassExpression concept(Node node) {
        return expressions.concept(node);
    }

    /** Like {@link ExpressionTranslator#role}, but a datatype property is translated too. */
    private Optional<OWLObjectPropertyExpression> anyProperty(Node node) {
        return Ontology.isTerm(node) ? Optional.of(Owl.property(node)) : expressions.role(node);
    }

    /** Empty unless there are two or more, and all are object properties. */
    private Optional<List<OWLObjectPropertyExpression>> roles(List<Node> properties) {
        List<OWLObjectPropertyExpression> roles = properties.stream()
                .flatMap(each -> expressions.role(each).stream())
                .toList();
        return roles.size() > 1 && roles.size() == properties.size() ? Optional.of(roles) : Optional.empty();
    }

    private <A extends Axiom> void forEach(Class<A> kind, Consumer<A> action) {
        ontology.axioms().ofKind(kind).forEach(action);
    }

    /** An axiom is left out if one of its parts has no translation. */
    private <T> void add(Optional<T> part, Function<T, OWLAxiom> axiom) {
        part.map(axiom).ifPresent(translated::add);
    }

    private <T, U> void add(Optional<T> first, Optional<U> second, BiFunction<T, U, OWLAxiom> axiom) {
        first.ifPresent(one -> add(second, other -> axiom.apply(one, other)));
    }
}
