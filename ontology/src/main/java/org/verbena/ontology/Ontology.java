package org.verbena.ontology;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.apache.jena.vocabulary.XSD;
import org.verbena.ontology.axiom.Axiom.DisjointClasses;
import org.verbena.ontology.axiom.Axiom.Domain;
import org.verbena.ontology.axiom.Axiom.EquivalentClasses;
import org.verbena.ontology.axiom.Axiom.InverseProperties;
import org.verbena.ontology.axiom.Axiom.Range;
import org.verbena.ontology.axiom.Axiom.SubClassOf;
import org.verbena.ontology.axiom.Axiom.SubPropertyOf;
import org.verbena.ontology.axiom.ClassExpression.Restriction;
import org.verbena.store.Cancellation;
import org.verbena.store.Lazy;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/**
 * The classes and properties of one state of the user's data. It reads on demand and caches what it read, so it must be
 * used inside a transaction that sees that state. Every collection has a stable order. Thread-safe.
 */
public final class Ontology {
    /** The class of everything. */
    public static final Node THING = OWL2.Thing.asNode();

    /** The class without instances. */
    public static final Node NOTHING = OWL2.Nothing.asNode();

    private static final List<String> BUILT_IN = List.of(RDF.uri, RDFS.uri, OWL2.NS, XSD.NS);
    private static final List<Node> CLASS_KINDS = List.of(OWL2.Class.asNode(), RDFS.Nodes.Class);
    private static final List<Node> PROPERTY_KINDS = List.of(
            RDF.Nodes.Property,
            OWL2.ObjectProperty.asNode(),
            OWL2.DatatypeProperty.asNode(),
            OWL2.AnnotationProperty.asNode(),
            OWL2.FunctionalProperty.asNode(),
            OWL2.InverseFunctionalProperty.asNode(),
            OWL2.SymmetricProperty.asNode(),
            OWL2.TransitiveProperty.asNode());
    private static final List<Node> DESCRIPTIONS = List.of(
            RDFS.Nodes.comment,
            SKOS.definition.asNode(),
            NodeFactory.createURI("http://purl.obolibrary.org/obo/IAO_0000115"));
    private static final List<Node> DOMAIN_INCLUDES = schemaOrg("domainIncludes");
    private static final List<Node> RANGE_INCLUDES = schemaOrg("rangeIncludes");
    private static final List<Node> ROLE = schemaOrg("Role");

    private final UserData data;
    private final Conventions conventions = Conventions.STANDARD;
    private final Axioms axioms;
    private final ClassHierarchy hierarchy;
    private final Lazy<PropertyAxioms> propertyAxioms = new Lazy<>();
    private final Lazy<Map<Node, List<Restriction>>> restrictions = new Lazy<>();
    private final Lazy<Set<Node>> usedClasses = new Lazy<>();
    private final Lazy<Set<Node>> classes = new Lazy<>();
    private final Lazy<Set<Node>> properties = new Lazy<>();
    private final Map<Node, Optional<String>> names = new ConcurrentHashMap<>();

    public Ontology(UserData data) {
        this.data = data;
        this.axioms = new Axioms(data);
        this.hierarchy = new ClassHierarchy(axioms);
    }

    /** The ontology of a snapshot's data, shared by all who see that state. */
    public static Ontology of(Snapshot snapshot) {
        return snapshot.derived(Ontology.class, state -> new Ontology(new UserData(state.dataset())));
    }

    /** Whether a node is a term of the user's: an IRI outside RDF, RDFS, OWL and XSD. */
    public static boolean isTerm(Node node) {
        return node.isURI() && BUILT_IN.stream().noneMatch(node.getURI()::startsWith);
    }

    /** Whether a node is {@code owl:Thing} or {@code rdfs:Resource}. */
    public static boolean isTopClass(Node node) {
        return node.equals(THING) || node.equals(RDFS.Nodes.Resource);
    }

    /** Whether a class may stand in for a value of any kind in order to qualify it, as schema.org's Role does. */
    public static boolean wrapsAnyValue(Node type) {
        return ROLE.contains(type);
    }

    public UserData data() {
        return data;
    }

    public Conventions conventions() {
        return conventions;
    }

    public Axioms axioms() {
        return axioms;
    }

    /** The hierarchy with its anonymous classes, of which {@link #parents} and {@link #ancestors} give the terms. */
    public ClassHierarchy hierarchy() {
        return hierarchy;
    }

    // Terms and their names

    /** Every named class that is declared, used, placed in the hierarchy, disjoint with another or a domain. */
    public Set<Node> classes() {
        return classes.get(this::readClasses);
    }

    /** Every property that is declared, given a domain, range, parent or inverse, or used. */
    public Set<Node> properties() {
        return properties.get(this::readProperties);
    }

    /** Whether the data says what kind of term this is, and does not merely mention it. */
    public boolean isDeclared(Node term) {
        return data.contains(term, RDF.Nodes.type, Node.ANY);
    }

    /** Whether a term has a label in any language. */
    public boolean isLabelled(Node term) {
        return conventions.labels().stream().anyMatch(label -> data.contains(term, label, Node.ANY));
    }

    /** A class's or property's name as spaced words, from its label or else its IRI; empty if it has no usable one. */
    public Optional<String> name(Node term) {
        Cancellation.check();
        Optional<String> name = names.get(term);
        if (name == null) {
            name = TermNames.name(data, conventions, term);
            // Other IRIs are not cached, so that queries about them cannot fill the heap.
            if (classes().contains(term) || properties().contains(term)) {
                names.put(term, name);
            }
        }
        return name;
    }

    /** An entity's label as it is written in a sentence. */
    public Optional<String> label(Node entity) {
        return TermNames.label(data, conventions, entity);
    }

    public Optional<String> comment(Node term) {
        return objects(term, DESCRIPTIONS)
                .filter(TermNames::isEnglish)
                .map(Node::getLiteralLexicalForm)
                .findFirst();
    }

    // Classes and instances

    /** The user's classes that are directly above or equal to a class. Anonymous classes are looked through. */
    public List<Node> parents(Node type) {
        return hierarchy.parents(type);
    }

    /** A class, its parents, their parents and so on, nearest first. */
    public Set<Node> ancestors(Node type) {
        return hierarchy.ancestors(type);
    }

    /** The classes that an entity is stated to have. */
    public List<Node> typesOf(Node entity) {
        return data.objects(entity, conventions.type()).stream()
                .filter(Ontology::isTerm)
                .toList();
    }

    /** The classes that some entity is stated to have. */
    public Set<Node> usedClasses() {
        return usedClasses.get(this::readUsedClasses);
    }

    /** Up to {@code limit} entities that are stated to have exactly this class, once for each graph that says so. */
    public List<Node> instances(Node type, int limit) {
        try (Stream<Triple> triples = Iter.asStream(data.find(Node.ANY, conventions.type(), type))) {
            return triples.limit(limit).map(Triple::getSubject).toList();
        }
    }

    // Properties

    /** A property and all above or equal to it, nearest first. */
    public Set<Node> superProperties(Node property) {
        return Digraph.reachable(List.of(property), propertyAxioms().up()::successors);
    }

    /** A property and all below or equal to it, nearest first. */
    public Set<Node> subProperties(Node property) {
        return Digraph.reachable(List.of(property), propertyAxioms().down()::successors);
    }

    public List<Node> inverses(Node property) {
        return propertyAxioms().inverses().successors(property).stream()
                .distinct()
                .toList();
    }

    /** The class expressions that restrict a property's values. */
    public List<Restriction> restrictions(Node property) {
        Map<Node, List<Restriction>> byProperty =
                restrictions.get(() -> axioms.index(Restriction.class, Restriction::property));
        return Collections.unmodifiableList(byProperty.getOrDefault(property, List.of()));
    }

    /** The classes of a property's own domain axioms, including anonymous and built-in ones. */
    public List<Node> statedDomains(Node property) {
        return propertyAxioms().domains().successors(property);
    }

    /** The classes or datatypes of a property's own range axioms, including anonymous and built-in ones. */
    public List<Node> statedRanges(Node property) {
        return propertyAxioms().ranges().successors(property);
    }

    /** A property's stated domains as terms. A subject is in some class of each list; a union is a longer list. */
    public List<List<Node>> domains(Node property) {
        return asUnionsOfTerms(statedDomains(property));
    }

    /** A property's stated range classes, in the form of {@link #domains}. */
    public List<List<Node>> ranges(Node property) {
        return isDatatypeProperty(property) ? List.of() : asUnionsOfTerms(statedRanges(property));
    }

    /** Classes whose instances are expected to have a property. Unlike a domain, they rule out no other class. */
    public List<Node> expectedDomains(Node property) {
        return objects(property, DOMAIN_INCLUDES).toList();
    }

    /** Classes that a property's values are expected to have. Unlike a range, they rule out no other class. */
    public List<Node> expectedRanges(Node property) {
        return objects(property, RANGE_INCLUDES).toList();
    }

    /** Whether a property's values are literals: by its declaration, its range or else its first triple. */
    public boolean isDatatypeProperty(Node property) {
        if (isDeclaredObjectProperty(property)) {
            return false;
        }
        return isDeclaredAs(property, OWL2.DatatypeProperty.asNode())
                || statedRanges(property).stream().anyMatch(Ontology::isDatatype)
                || data.find(Node.ANY, property, Node.ANY)
                        .findFirst(triple -> true)
                        .map(triple -> triple.getObject().isLiteral())
                        .orElse(false);
    }

    public boolean isDeclaredObjectProperty(Node property) {
        return isDeclaredAs(property, OWL2.ObjectProperty.asNode());
    }

    /** The IRI of a datatype property's datatype: its range or else that of its first literal. */
    public Optional<String> datatype(Node property) {
        return statedRanges(property).stream()
                .filter(range -> range.isURI() && !range.equals(RDFS.Nodes.Literal))
                .map(Node::getURI)
                .findFirst()
                .or(() -> data.find(Node.ANY, property, Node.ANY)
                        .map(Triple::getObject)
                        .findFirst(Node::isLiteral)
                        .map(Node::getLiteralDatatypeURI));
    }

    /** Whether a property is declared as an annotation, or is undeclared and describes only the ontology itself. */
    public boolean isAnnotationProperty(Node property) {
        List<Node> kinds = data.objects(property, RDF.Nodes.type);
        if (!kinds.isEmpty()) {
            return kinds.contains(OWL2.AnnotationProperty.asNode())
                    && !kinds.contains(OWL2.ObjectProperty.asNode())
                    && !kinds.contains(OWL2.DatatypeProperty.asNode());
        }
        Iter<Triple> triples = data.find(Node.ANY, property, Node.ANY);
        try {
            return triples.hasNext() && triples.allMatch(triple -> isPartOfOntology(triple.getSubject()));
        } finally {
            triples.close();
        }
    }

    // The ontology as a whole

    /** The IRIs of ontologies that are imported but are not in the data. */
    public List<String> missingImports() {
        return data.find(Node.ANY, OWL2.imports.asNode(), Node.ANY).map(Triple::getObject).toSet().stream()
                .filter(imported -> imported.isURI()
                        && !isDeclaredAs(imported, OWL2.Ontology.asNode())
                        && !data.contains(Node.ANY, OWL2.versionIRI.asNode(), imported))
                .map(Node::getURI)
                .sorted()
                .toList();
    }

    /** A copy in memory without the axioms from which domains follow, for testing whether a model can guess them. */
    public Ontology withoutDomains() {
        DatasetGraph copy = DatasetGraphFactory.create();
        data.forEach(Node.ANY, Node.ANY, Node.ANY, triple -> {
            if (!Axioms.IMPLYING_DOMAINS.contains(triple.getPredicate())) {
                copy.getDefaultGraph().add(triple);
            }
        });
        return new Ontology(new UserData(copy));
    }

    private PropertyAxioms propertyAxioms() {
        return propertyAxioms.get(() -> PropertyAxioms.index(axioms));
    }

    private Set<Node> readUsedClasses() {
        return terms(Stream.of(data.objectsOf(conventions.type()).stream()));
    }

    private Set<Node> readClasses() {
        return terms(Stream.of(
                usedClasses().stream(),
                declared(CLASS_KINDS),
                axioms.ofKind(SubClassOf.class).flatMap(each -> Stream.of(each.subclass(), each.superclass())),
                axioms.ofKind(EquivalentClasses.class).flatMap(each -> Stream.of(each.first(), each.second())),
                axioms.ofKind(DisjointClasses.class).flatMap(each -> each.classes().stream()),
                axioms.ofKind(Domain.class).map(Domain::type)));
    }

    private Set<Node> readProperties() {
        return terms(Stream.of(
                data.predicates().stream(),
                declared(PROPERTY_KINDS),
                axioms.ofKind(InverseProperties.class).flatMap(each -> Stream.of(each.first(), each.second())),
                axioms.ofKind(SubPropertyOf.class).map(SubPropertyOf::subproperty),
                axioms.ofKind(Domain.class).map(Domain::property),
                axioms.ofKind(Range.class).map(Range::property)));
    }

    private boolean isPartOfOntology(Node subject) {
        return classes().contains(subject)
                || properties().contains(subject)
                || isDeclaredAs(subject, OWL2.Ontology.asNode())
                || isDeclaredAs(subject, OWL2.Axiom.asNode());
    }

    private static boolean isDatatype(Node range) {
        return range.isURI()
                && (range.getURI().startsWith(XSD.NS)
                        || range.equals(RDFS.Nodes.Literal)
                        || range.equals(RDF.Nodes.langString));
    }

    private List<List<Node>> asUnionsOfTerms(List<Node> types) {
        return types.stream()
                .flatMap(type -> type.isBlank() ? hierarchy.unions(type).stream() : Stream.of(List.of(type)))
                .filter(union -> union.stream().allMatch(Ontology::isTerm))
                .distinct()
                .toList();
    }

    private boolean isDeclaredAs(Node node, Node kind) {
        return data.contains(node, RDF.Nodes.type, kind);
    }

    private Stream<Node> declared(List<Node> kinds) {
        return kinds.stream().flatMap(kind -> data.subjects(RDF.Nodes.type, kind).stream());
    }

    private Stream<Node> objects(Node subject, List<Node> predicates) {
        return predicates.stream().flatMap(predicate -> data.objects(subject, predicate).stream());
    }

    private static Set<Node> terms(Stream<Stream<Node>> sources) {
        Set<Node> terms = sources.flatMap(Function.identity())
                .distinct()
                .filter(Ontology::isTerm)
                .sorted(UserData.NODE_ORDER)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return Collections.unmodifiableSet(terms);
    }

    private static List<Node> schemaOrg(String name) {
        return Stream.of("https", "http")
                .map(scheme -> NodeFactory.createURI(scheme + "://schema.org/" + name))
                .toList();
    }
}
