package org.verbena.compatibility;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/**
 * What an ontology states about its classes, read once. An anonymous class expression is a class like any other here,
 * so intersections, unions and complements may nest.
 */
final class ClassAxioms {
    static final Node THING = OWL2.Thing.asNode();
    static final Node NOTHING = OWL2.Nothing.asNode();

    private final UserData data;
    private final Map<Node, List<Node>> parents = new HashMap<>();
    private final Map<Node, List<Node>> children = new HashMap<>();
    private final Map<Node, List<List<Node>>> unions = new HashMap<>();
    private final Map<Node, List<Integer>> memberships = new HashMap<>();
    private final List<List<Node>> disjointGroups = new ArrayList<>();
    private final Map<Node, Set<Node>> ancestors = new ConcurrentHashMap<>();

    ClassAxioms(Ontology ontology) {
        this.data = ontology.data();
        stated(RDFS.Nodes.subClassOf).forEach(axiom -> under(axiom.getSubject(), axiom.getObject()));
        for (Triple axiom : stated(OWL2.equivalentClass.asNode())) {
            under(axiom.getSubject(), axiom.getObject());
            under(axiom.getObject(), axiom.getSubject());
        }
        for (Triple axiom : stated(OWL2.intersectionOf.asNode())) {
            data.members(axiom.getObject()).forEach(part -> under(axiom.getSubject(), part));
        }
        stated(OWL2.unionOf.asNode()).forEach(this::union);
        for (Triple axiom : stated(OWL2.disjointUnionOf.asNode())) {
            union(axiom);
            disjoint(data.members(axiom.getObject()));
        }
        Stream.of(OWL2.disjointWith, OWL2.complementOf)
                .flatMap(predicate -> stated(predicate.asNode()).stream())
                .forEach(axiom -> disjoint(List.of(axiom.getSubject(), axiom.getObject())));
        for (Node axiom : data.subjects(RDF.Nodes.type, OWL2.AllDisjointClasses.asNode())) {
            data.objects(axiom, OWL2.members.asNode()).forEach(list -> disjoint(data.members(list)));
        }
    }

    /** A class and all above it, with {@code owl:Thing}. */
    Set<Node> ancestors(Node type) {
        Set<Node> found = ancestors.get(type);
        if (found == null) {
            found = closure(List.of(type, THING), parents);
            if (parents.containsKey(type)) {
                ancestors.put(type, found);
            }
        }
        return found;
    }

    /** A class and all that are stated to be below it. */
    Set<Node> descendants(Node type) {
        return closure(List.of(type), children);
    }

    /** The lists of classes that this one is stated to be the union of. */
    List<List<Node>> unions(Node type) {
        return unions.getOrDefault(type, List.of());
    }

    /** Lists of classes of which no two share a member. They stay lists, as their pairs may be far more. */
    List<List<Node>> disjointGroups() {
        return disjointGroups;
    }

    /** The positions in {@link #disjointGroups} of the groups that hold this class, once for each time they do. */
    List<Integer> groupsOf(Node type) {
        return memberships.getOrDefault(type, List.of());
    }

    private List<Triple> stated(Node predicate) {
        return data.find(Node.ANY, predicate, Node.ANY).distinct().toList();
    }

    private void under(Node type, Node parent) {
        parents.computeIfAbsent(type, each -> new ArrayList<>()).add(parent);
        children.computeIfAbsent(parent, each -> new ArrayList<>()).add(type);
    }

    private void union(Triple axiom) {
        List<Node> members = data.members(axiom.getObject());
        if (!members.isEmpty()) {
            members.forEach(member -> under(member, axiom.getSubject()));
            unions.computeIfAbsent(axiom.getSubject(), each -> new ArrayList<>())
                    .add(members);
        }
    }

    private void disjoint(List<Node> group) {
        for (Node member : group) {
            memberships.computeIfAbsent(member, each -> new ArrayList<>()).add(disjointGroups.size());
        }
        disjointGroups.add(group);
    }

    private static Set<Node> closure(List<Node> starts, Map<Node, List<Node>> steps) {
        Set<Node> reached = new LinkedHashSet<>();
        Deque<Node> open = new ArrayDeque<>(starts);
        while (!open.isEmpty()) {
            Node next = open.remove();
            if (reached.add(next)) {
                open.addAll(steps.getOrDefault(next, List.of()));
            }
        }
        return reached;
    }
}
