package org.verbena.ontology;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.apache.jena.vocabulary.XSD;
import org.jspecify.annotations.Nullable;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/**
 * The classes and properties of one state of the user's data. It reads on demand and remembers what it read, so it is
 * used inside a transaction that sees that state. Every collection has a stable order.
 */
public final class Ontology {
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

    private final UserData data;
    private final Map<Node, Optional<String>> names = new ConcurrentHashMap<>();
    private final Map<Node, List<Node>> parents = new ConcurrentHashMap<>();
    private final Map<Node, Set<Node>> ancestors = new ConcurrentHashMap<>();
    private volatile @Nullable Set<Node> classes;
    private volatile @Nullable Set<Node> properties;

    public Ontology(UserData data) {
        this.data = data;
    }

    /** The ontology of a snapshot's data, shared by all who see that state. */
    public static Ontology of(Snapshot snapshot) {
        return snapshot.derived(Ontology.class, state -> new Ontology(new UserData(state.dataset())));
    }

    public UserData data() {
        return data;
    }

    /** Whether a node is a term of the user's: an IRI outside RDF, RDFS, OWL and XSD. */
    public static boolean isTerm(Node node) {
        return node.isURI() && BUILT_IN.stream().noneMatch(node.getURI()::startsWith);
    }

    /** Every named class that is declared, placed in the hierarchy or used. */
    public Set<Node> classes() {
        Set<Node> known = classes;
        if (known == null) {
            known = terms(Stream.of(
                    data.types().stream(),
                    instances(CLASS_KINDS),
                    ends(RDFS.Nodes.subClassOf),
                    ends(OWL2.disjointWith.asNode()),
                    ends(OWL2.equivalentClass.asNode()),
                    data.find(Node.ANY, RDFS.Nodes.domain, Node.ANY).toList().stream()
                            .map(Triple::getObject)));
            classes = known;
        }
        return known;
    }

    /** Every property that is declared, given a domain, range, parent or inverse, or used. */
    public Set<Node> properties() {
        Set<Node> known = properties;
        if (known == null) {
            known = terms(Stream.of(
                    data.predicates().stream(),
                    instances(PROPERTY_KINDS),
                    ends(OWL2.inverseOf.asNode()),
                    data.subjects(RDFS.Nodes.subPropertyOf, Node.ANY).stream(),
                    data.subjects(RDFS.Nodes.domain, Node.ANY).stream(),
                    data.subjects(RDFS.Nodes.range, Node.ANY).stream()));
            properties = known;
        }
        return known;
    }

    /** A class's or property's name as spaced words, from its label or else its IRI; empty if it has no usable one. */
    public Optional<String> name(Node term) {
        return remembered(names, term, each -> TermNames.name(data, each));
    }

    /** An entity's label as it is written in a sentence. */
    public Optional<String> label(Node entity) {
        return TermNames.label(data, entity);
    }

    public Optional<String> comment(Node term) {
        return DESCRIPTIONS.stream()
                .flatMap(description -> data.objects(term, description).stream())
                .filter(TermNames::isEnglish)
                .map(Node::getLiteralLexicalForm)
                .findFirst();
    }

    /** The named classes that a class is stated to be under or equal to, also as parts of an intersection. */
    public List<Node> parents(Node type) {
        return remembered(
                parents,
                type,
                each -> Stream.of(
                                data.objects(each, RDFS.Nodes.subClassOf),
                                related(each, OWL2.equivalentClass.asNode()),
                                List.of(each))
                        .flatMap(List::stream)
                        .flatMap(parent -> parent.isBlank() || parent.equals(each)
                                ? operands(parent, OWL2.intersectionOf.asNode())
                                : Stream.of(parent))
                        .filter(parent -> isTerm(parent) && !parent.equals(each))
                        .distinct()
                        .toList());
    }

    /** A class and all above it, nearest first. */
    public Set<Node> ancestors(Node type) {
        return remembered(ancestors, type, each -> closure(each, this::parents));
    }

    /** A class and all below it. */
    public List<Node> descendants(Node type) {
        return Stream.concat(
                        Stream.of(type),
                        classes().stream().filter(each -> ancestors(each).contains(type)))
                .distinct()
                .toList();
    }

    /** The classes that an entity is stated to have. */
    public List<Node> typesOf(Node entity) {
        return named(data.objects(entity, RDF.Nodes.type));
    }

    /** A property and all above or equal to it, nearest first. */
    public Set<Node> superProperties(Node property) {
        return closure(property, each -> withEquivalents(each, data.objects(each, RDFS.Nodes.subPropertyOf)));
    }

    /** A property and all below or equal to it, nearest first. */
    public Set<Node> subProperties(Node property) {
        return closure(property, each -> withEquivalents(each, data.subjects(RDFS.Nodes.subPropertyOf, each)));
    }

    public List<Node> inverses(Node property) {
        return named(related(property, OWL2.inverseOf.asNode()));
    }

    /** A property's stated domains. A subject belongs to at least one class of each list; a union is a longer list. */
    public List<List<Node>> domains(Node property) {
        return unions(data.objects(property, RDFS.Nodes.domain));
    }

    /** A property's stated range classes, in the form of {@link #domains}. */
    public List<List<Node>> ranges(Node property) {
        return isDatatypeProperty(property) ? List.of() : unions(data.objects(property, RDFS.Nodes.range));
    }

    /** Whether a property's values are literals: by its declaration, its range or else its first triple. */
    public boolean isDatatypeProperty(Node property) {
        if (data.contains(property, RDF.Nodes.type, OWL2.ObjectProperty.asNode())) {
            return false;
        }
        return data.contains(property, RDF.Nodes.type, OWL2.DatatypeProperty.asNode())
                || data.objects(property, RDFS.Nodes.range).stream().anyMatch(Ontology::isDatatype)
                || data.find(Node.ANY, property, Node.ANY)
                        .findFirst(triple -> true)
                        .map(triple -> triple.getObject().isLiteral())
                        .orElse(false);
    }

    private static boolean isDatatype(Node range) {
        return range.isURI()
                && (range.getURI().startsWith(XSD.NS)
                        || range.equals(RDFS.Nodes.Literal)
                        || range.equals(RDF.Nodes.langString));
    }

    private List<List<Node>> unions(List<Node> expressions) {
        return expressions.stream()
                .map(each ->
                        each.isBlank() ? operands(each, OWL2.unionOf.asNode()).toList() : List.of(each))
                .filter(union -> !union.isEmpty() && union.stream().allMatch(Ontology::isTerm))
                .distinct()
                .toList();
    }

    private Stream<Node> operands(Node expression, Node operator) {
        return data.objects(expression, operator).stream().flatMap(list -> data.members(list).stream());
    }

    private List<Node> withEquivalents(Node property, List<Node> others) {
        return named(Stream.concat(others.stream(), related(property, OWL2.equivalentProperty.asNode()).stream())
                .toList());
    }

    private List<Node> related(Node term, Node symmetric) {
        return Stream.concat(data.objects(term, symmetric).stream(), data.subjects(symmetric, term).stream())
                .distinct()
                .toList();
    }

    private Stream<Node> instances(List<Node> kinds) {
        return kinds.stream().flatMap(kind -> data.subjects(RDF.Nodes.type, kind).stream());
    }

    private Stream<Node> ends(Node predicate) {
        return data.find(Node.ANY, predicate, Node.ANY).toList().stream()
                .flatMap(triple -> Stream.of(triple.getSubject(), triple.getObject()));
    }

    private static List<Node> named(List<Node> nodes) {
        return nodes.stream().filter(Ontology::isTerm).toList();
    }

    private static Set<Node> terms(Stream<Stream<Node>> sources) {
        Set<Node> terms = sources.flatMap(Function.identity())
                .filter(Ontology::isTerm)
                .sorted(UserData.NODE_ORDER)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return Collections.unmodifiableSet(terms);
    }

    private static Set<Node> closure(Node start, Function<Node, Collection<Node>> step) {
        Set<Node> reached = new LinkedHashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Node next = open.remove();
            if (reached.add(next)) {
                open.addAll(step.apply(next));
            }
        }
        return Collections.unmodifiableSet(reached);
    }

    /** Only the data's own terms are remembered, so that queries about other IRIs cannot fill the heap. */
    private <T> T remembered(Map<Node, T> memory, Node term, Function<Node, T> reading) {
        T value = memory.get(term);
        if (value == null) {
            value = reading.apply(term);
            if (classes().contains(term) || properties().contains(term)) {
                memory.put(term, value);
            }
        }
        return value;
    }
}
