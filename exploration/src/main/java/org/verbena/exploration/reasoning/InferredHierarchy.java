package org.verbena.exploration.reasoning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.reasoner.InferenceType;
import org.semanticweb.owlapi.reasoner.OWLReasoner;
import org.verbena.store.dataset.UserData;

/** The class hierarchy that HermiT infers, in a stable order. An unsatisfiable class stays where it was stated to be. */
public final class InferredHierarchy {
    private final List<Node> classes;
    private final Set<Node> unsatisfiable;
    private final Map<Node, Set<Node>> ancestors = new HashMap<>();
    private final Map<Node, List<Node>> descendants = new HashMap<>();

    InferredHierarchy(OWLReasoner reasoner) {
        reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY);
        classes = List.copyOf(nodes(reasoner.getRootOntology().classesInSignature()));
        unsatisfiable = nodes(reasoner.unsatisfiableClasses());
        for (Node type : classes) {
            ancestors.put(type, nodes(superclasses(reasoner, Owl.concept(type)).stream()));
            ancestors(type)
                    .forEach(ancestor -> descendants
                            .computeIfAbsent(ancestor, each -> new ArrayList<>())
                            .add(type));
        }
    }

    public List<Node> classes() {
        return classes;
    }

    public boolean contains(Node type) {
        return ancestors.containsKey(type);
    }

    public boolean isSatisfiable(Node type) {
        return !unsatisfiable.contains(type);
    }

    /** A class, its equivalents and all above it. */
    public Set<Node> ancestors(Node type) {
        return ancestors.getOrDefault(type, Set.of());
    }

    /** A class, its equivalents and all below it. */
    public List<Node> descendants(Node type) {
        return Collections.unmodifiableList(descendants.getOrDefault(type, List.of()));
    }

    /** Whether everything of the first class is of the second. */
    public boolean implies(Node sub, Node sup) {
        return ancestors(sub).contains(sup);
    }

    /** The given classes that no other of them implies. Of equivalent ones, the first is kept. */
    public List<Node> mostSpecific(Collection<Node> types) {
        List<Node> kept = new ArrayList<>();
        for (Node type : types) {
            if (kept.stream().noneMatch(other -> implies(other, type))) {
                kept.removeIf(other -> implies(type, other));
                kept.add(type);
            }
        }
        return kept;
    }

    /** The reasoner puts an unsatisfiable class under every class, so its stated parents are followed instead. */
    private static Set<OWLClass> superclasses(OWLReasoner reasoner, OWLClass start) {
        Set<OWLClass> above = new HashSet<>();
        Deque<OWLClass> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            OWLClass type = open.remove();
            if (!above.add(type)) {
                continue;
            }
            if (reasoner.isSatisfiable(type)) {
                reasoner.equivalentClasses(type).forEach(above::add);
                reasoner.superClasses(type).forEach(above::add);
            } else {
                reasoner.getRootOntology()
                        .subClassAxiomsForSubClass(type)
                        .flatMap(axiom -> axiom.getSuperClass().conjunctSet())
                        .filter(parent -> parent.isOWLClass())
                        .forEach(parent -> open.add(parent.asOWLClass()));
            }
        }
        return above;
    }

    private static Set<Node> nodes(Stream<OWLClass> types) {
        Set<Node> nodes = types.filter(Owl::isUsersClass)
                .map(Owl::node)
                .sorted(UserData.NODE_ORDER)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return Collections.unmodifiableSet(nodes);
    }
}
