package org.verbena.exploration.reasoning;

import static org.verbena.exploration.reasoning.Owl.FACTORY;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/**
 * The class and object-property axioms of a dataset, read by index so that the size of the data does not matter. A
 * datatype property keeps its domain and its parents, as an object property about whose values nothing is known.
 */
final class AxiomReader {
    /** Set to true, leaves out what makes some ontologies too hard: restrictions, chains and characteristics. */
    static final String BASIC_PROPERTY = "verbena.reasoner.basic";

    private final Ontology ontology;
    private final boolean basic = Boolean.getBoolean(BASIC_PROPERTY);
    private final UserData data;
    private final ExpressionReader expressions;
    private final Set<OWLAxiom> axioms = new HashSet<>();

    private AxiomReader(Ontology ontology) {
        this.ontology = ontology;
        this.data = ontology.data();
        this.expressions = new ExpressionReader(ontology, basic);
    }

    static Set<OWLAxiom> read(Ontology ontology) {
        AxiomReader reader = new AxiomReader(ontology);
        reader.readClasses();
        reader.readDisjointness();
        reader.readProperties();
        if (!reader.basic) {
            reader.readChains();
            reader.readCharacteristics();
        }
        reader.readDifferences();
        return Collections.unmodifiableSet(reader.axioms);
    }

    private void readClasses() {
        ontology.classes().forEach(type -> axioms.add(FACTORY.getOWLDeclarationAxiom(Owl.concept(type))));
        each(RDFS.subClassOf, (sub, sup) -> subClass(expressions.concept(sub), expressions.concept(sup)));
        each(OWL2.equivalentClass, (a, b) -> equivalent(expressions.concept(a), expressions.concept(b)));
        for (Property constructor :
                List.of(OWL2.intersectionOf, OWL2.unionOf, OWL2.complementOf, OWL2.oneOf, OWL2.onProperty)) {
            each(constructor, (type, operand) -> {
                if (Ontology.isTerm(type)) {
                    equivalent(Owl.concept(type), expressions.definition(type));
                }
            });
        }
    }

    private void readDisjointness() {
        each(OWL2.disjointWith, (a, b) -> disjoint(List.of(expressions.concept(a), expressions.concept(b))));
        each(OWL2.disjointUnionOf, (type, list) -> {
            equivalent(expressions.concept(type), Owl.or(expressions.concepts(list).stream()));
            disjoint(expressions.concepts(list));
        });
        lists(OWL2.AllDisjointClasses, OWL2.members).forEach(list -> disjoint(expressions.concepts(list)));
        each(
                OWL2.propertyDisjointWith,
                (a, b) -> pair(expressions.role(a), expressions.role(b), FACTORY::getOWLDisjointObjectPropertiesAxiom));
        lists(OWL2.AllDisjointProperties, OWL2.members)
                .flatMap(list -> roles(list).stream())
                .forEach(roles -> axioms.add(FACTORY.getOWLDisjointObjectPropertiesAxiom(roles)));
    }

    private void readProperties() {
        each(
                RDFS.domain,
                (property, domain) -> anyProperty(property)
                        .ifPresent(role -> axioms.add(
                                FACTORY.getOWLObjectPropertyDomainAxiom(role, expressions.concept(domain)))));
        each(
                RDFS.range,
                (property, range) -> expressions
                        .role(property)
                        .ifPresent(role ->
                                axioms.add(FACTORY.getOWLObjectPropertyRangeAxiom(role, expressions.concept(range)))));
        each(RDFS.subPropertyOf, this::subProperty);
        each(OWL2.equivalentProperty, (a, b) -> {
            subProperty(a, b);
            subProperty(b, a);
        });
        each(OWL2.inverseOf, (a, b) -> {
            if (a.isURI()) {
                pair(expressions.role(a), expressions.role(b), FACTORY::getOWLInverseObjectPropertiesAxiom);
            }
        });
    }

    private void readChains() {
        each(
                OWL2.propertyChainAxiom,
                (property, list) -> roles(list)
                        .ifPresent(chain -> expressions
                                .role(property)
                                .ifPresent(role -> axioms.add(FACTORY.getOWLSubPropertyChainOfAxiom(chain, role)))));
    }

    private void readCharacteristics() {
        eachRole(OWL2.FunctionalProperty, FACTORY::getOWLFunctionalObjectPropertyAxiom);
        eachRole(OWL2.InverseFunctionalProperty, FACTORY::getOWLInverseFunctionalObjectPropertyAxiom);
        eachRole(OWL2.SymmetricProperty, FACTORY::getOWLSymmetricObjectPropertyAxiom);
        eachRole(OWL2.AsymmetricProperty, FACTORY::getOWLAsymmetricObjectPropertyAxiom);
        eachRole(OWL2.TransitiveProperty, FACTORY::getOWLTransitiveObjectPropertyAxiom);
        eachRole(OWL2.ReflexiveProperty, FACTORY::getOWLReflexiveObjectPropertyAxiom);
        eachRole(OWL2.IrreflexiveProperty, FACTORY::getOWLIrreflexiveObjectPropertyAxiom);
    }

    /** Classes are often told apart only by a value, such as a colour, so differences between those values count. */
    private void readDifferences() {
        Stream<List<Node>> pairs = expressions.individuals().stream()
                .flatMap(a ->
                        data.objects(a, OWL2.differentFrom.asNode()).stream().map(b -> List.of(a, b)));
        Stream<List<Node>> groups = Stream.of(OWL2.members, OWL2.distinctMembers)
                .flatMap(members -> lists(OWL2.AllDifferent, members))
                .map(data::members);
        Stream.concat(pairs, groups)
                .forEach(different -> disjoint(different.stream()
                        .filter(expressions.individuals()::contains)
                        .distinct()
                        .map(Owl::opaque)
                        .toList()));
    }

    private void subClass(OWLClassExpression sub, OWLClassExpression sup) {
        // HermiT cannot load the empty clause, but it can find the contradiction in two steps.
        if (sub.isOWLThing() && sup.isOWLNothing()) {
            OWLClassExpression between = Owl.opaque(OWL2.Nothing.asNode());
            subClass(sub, between);
            subClass(between, sup);
        } else if (!sup.isOWLThing()) {
            axioms.add(FACTORY.getOWLSubClassOfAxiom(sub, sup));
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
            axioms.add(FACTORY.getOWLDisjointClassesAxiom(classes));
        }
    }

    private void subProperty(Node sub, Node sup) {
        pair(anyProperty(sub), anyProperty(sup), FACTORY::getOWLSubObjectPropertyOfAxiom);
    }

    private Optional<OWLObjectPropertyExpression> anyProperty(Node node) {
        return Ontology.isTerm(node) ? Optional.of(Owl.property(node)) : expressions.role(node);
    }

    /** A list of two or more object properties. */
    private Optional<List<OWLObjectPropertyExpression>> roles(Node list) {
        List<Node> members = data.members(list);
        List<OWLObjectPropertyExpression> roles = members.stream()
                .flatMap(each -> expressions.role(each).stream())
                .toList();
        return roles.size() > 1 && roles.size() == members.size() ? Optional.of(roles) : Optional.empty();
    }

    private Stream<Node> lists(Resource kind, Property members) {
        return data.subjects(RDF.Nodes.type, kind.asNode()).stream()
                .flatMap(axiom -> data.objects(axiom, members.asNode()).stream());
    }

    private void each(Property predicate, BiConsumer<Node, Node> action) {
        data.forEach(
                Node.ANY,
                predicate.asNode(),
                Node.ANY,
                triple -> action.accept(triple.getSubject(), triple.getObject()));
    }

    private void eachRole(Resource kind, Function<OWLObjectPropertyExpression, OWLAxiom> axiom) {
        data.subjects(RDF.Nodes.type, kind.asNode())
                .forEach(property -> expressions.role(property).map(axiom).ifPresent(axioms::add));
    }

    private void pair(
            Optional<OWLObjectPropertyExpression> first,
            Optional<OWLObjectPropertyExpression> second,
            BiFunction<OWLObjectPropertyExpression, OWLObjectPropertyExpression, OWLAxiom> axiom) {
        if (first.isPresent() && second.isPresent()) {
            axioms.add(axiom.apply(first.get(), second.get()));
        }
    }
}
