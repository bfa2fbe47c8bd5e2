package org.verbena.compatibility;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** The verdicts that follow from subsumption, disjointness and domains. Thread-safe; used inside a transaction. */
public final class AxiomVerdicts {
    private static final List<Node> DOMAIN_INCLUDES = Stream.of("http", "https")
            .map(scheme -> NodeFactory.createURI(scheme + "://schema.org/domainIncludes"))
            .toList();
    private static final List<Node> SOME_VALUE = List.of(OWL2.someValuesFrom.asNode(), OWL2.hasValue.asNode());
    private static final List<Node> LEAST_COUNTS = List.of(
            OWL2.cardinality.asNode(),
            OWL2.minCardinality.asNode(),
            OWL2.qualifiedCardinality.asNode(),
            OWL2.minQualifiedCardinality.asNode());

    private final Ontology ontology;
    private final UserData data;
    private final ClassAxioms stated;

    public AxiomVerdicts(Ontology ontology) {
        this.ontology = ontology;
        this.data = ontology.data();
        this.stated = new ClassAxioms(ontology);
    }

    /**
     * What the axioms say of a class.
     *
     * @param overlapping every class that shares a satisfiable subclass with it
     */
    record Extent(Node type, TypeClosure commitments, Set<Node> overlapping) {}

    /**
     * What the axioms say of a property's subjects.
     *
     * @param users classes that are said to use the property, whatever its domains
     */
    record Subjects(TypeClosure commitments, List<Domain> domains, List<Node> users) {}

    /** A domain, with the classes above it or above a member of its union. */
    private record Domain(Node type, Set<Node> above) {
        /** A class that merely shares a subclass with the domain is left to the evidence. */
        boolean admits(Extent subject) {
            return subject.commitments().classes().contains(type) || above.contains(subject.type());
        }
    }

    /** Whether the axioms forbid a member of both classes. */
    public boolean excludesClass(Node a, Node b) {
        return !new TypeClosure(stated, List.of(a, b)).isSatisfiable();
    }

    /** Whether the axioms forbid a subject of this class. */
    public boolean excludesSubject(Node type, Node property) {
        return !new TypeClosure(stated, List.of(type)).allows(new TypeClosure(stated, domains(property)));
    }

    /** The lists of named classes that are stated to be pairwise disjoint, in a stable order. */
    public List<List<Node>> disjointGroups() {
        return stated.disjointGroups().stream()
                .map(group -> group.stream()
                        .filter(Ontology::isTerm)
                        .distinct()
                        .sorted(UserData.NODE_ORDER)
                        .toList())
                .filter(group -> group.size() > 1)
                .distinct()
                .sorted(Comparator.comparing(List::toString))
                .toList();
    }

    static Optional<Judgement> judge(Extent a, Extent b) {
        if (!a.commitments().allows(b.commitments())) {
            return Optional.of(Judgement.RULED_OUT);
        }
        boolean overlap = a.overlapping().contains(b.type()) || b.overlapping().contains(a.type());
        return overlap ? Optional.of(Judgement.RULED_IN) : Optional.empty();
    }

    static Optional<Judgement> judge(Extent subject, Subjects subjects) {
        if (!subject.commitments().allows(subjects.commitments())) {
            return Optional.of(Judgement.RULED_OUT);
        }
        boolean inDomains =
                !subjects.domains().isEmpty() && subjects.domains().stream().allMatch(domain -> domain.admits(subject));
        boolean fits = inDomains
                || subject.type().equals(ClassAxioms.THING)
                || subjects.users().stream().anyMatch(subject.commitments().classes()::contains);
        return fits ? Optional.of(Judgement.RULED_IN) : Optional.empty();
    }

    Extent extent(Node type) {
        Set<Node> overlapping = new HashSet<>();
        for (Node below : stated.descendants(type)) {
            // An anonymous intersection is only mentioned: nobody says that it has members.
            if (!below.isBlank()) {
                TypeClosure commitments = new TypeClosure(stated, List.of(below));
                if (commitments.isSatisfiable()) {
                    overlapping.addAll(commitments.classes());
                }
            }
        }
        return new Extent(type, new TypeClosure(stated, List.of(type)), overlapping);
    }

    Subjects subjects(Node property) {
        List<Node> domains = domains(property);
        Stream<Node> suggested = DOMAIN_INCLUDES.stream().flatMap(each -> data.objects(property, each).stream());
        Stream<Node> restrictions = ontology.subProperties(property).stream()
                .flatMap(each -> data.subjects(OWL2.onProperty.asNode(), each).stream())
                .filter(this::demandsValue);
        return new Subjects(
                new TypeClosure(stated, domains),
                domains.stream().map(this::domain).toList(),
                Stream.concat(suggested, restrictions).toList());
    }

    /** The domains that say something, also those that follow from a parent, an inverse or symmetry. */
    private List<Node> domains(Node property) {
        List<Node> domains = new ArrayList<>();
        for (Node each : ontology.superProperties(property)) {
            domains.addAll(data.objects(each, RDFS.Nodes.domain));
            if (data.contains(each, RDF.Nodes.type, OWL2.SymmetricProperty.asNode())) {
                domains.addAll(data.objects(each, RDFS.Nodes.range));
            }
            ontology.inverses(each).stream()
                    .flatMap(inverse -> ontology.superProperties(inverse).stream())
                    .forEach(inverse -> domains.addAll(data.objects(inverse, RDFS.Nodes.range)));
        }
        Set<Node> everything = stated.ancestors(ClassAxioms.THING);
        return domains.stream()
                .filter(domain -> !everything.contains(domain) && !domain.equals(RDFS.Nodes.Resource))
                .distinct()
                .toList();
    }

    private Domain domain(Node type) {
        Set<Node> above = new HashSet<>(stated.ancestors(type));
        stated.unions(type).forEach(union -> union.forEach(member -> above.addAll(stated.ancestors(member))));
        return new Domain(type, above);
    }

    private boolean demandsValue(Node restriction) {
        return SOME_VALUE.stream().anyMatch(each -> data.contains(restriction, each, Node.ANY))
                || LEAST_COUNTS.stream()
                        .flatMap(each -> data.objects(restriction, each).stream())
                        .anyMatch(count -> count.isLiteral()
                                && count.getLiteralLexicalForm().matches("\\+?0*[1-9]\\d*"));
    }
}
