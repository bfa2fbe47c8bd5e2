package org.verbena.exploration.reasoning;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;

/** What the domains and ranges of a property, of its parents and of their inverses say about its two ends. */
public final class DomainsAndRanges {
    private final OWLOntology axioms;
    private final InferredHierarchy taxonomy;
    private final Map<Node, Ends> ends = new ConcurrentHashMap<>();

    /** @param parents the property and all above it, inverses included */
    record Ends(
            Set<OWLObjectPropertyExpression> parents,
            List<OWLClassExpression> domains,
            List<OWLClassExpression> ranges,
            Set<Node> subjectTypes,
            Set<Node> objectTypes) {}

    DomainsAndRanges(OWLOntology axioms, InferredHierarchy taxonomy) {
        this.axioms = axioms;
        this.taxonomy = taxonomy;
    }

    /** Every class that a subject of the property must have. */
    public Set<Node> subjectTypes(Node property) {
        return ends(property).subjectTypes();
    }

    public Set<Node> objectTypes(Node property) {
        return ends(property).objectTypes();
    }

    Ends ends(Node property) {
        Ends known = ends.get(property);
        return known != null ? known : read(property);
    }

    /** The OWL API builds its indexes on first use, without a lock. */
    private synchronized Ends read(Node property) {
        Set<OWLObjectPropertyExpression> parents = parents(Owl.property(property));
        List<OWLClassExpression> domains =
                parents.stream().flatMap(this::domains).distinct().toList();
        List<OWLClassExpression> ranges = parents.stream()
                .flatMap(role -> domains(role.getInverseProperty()))
                .distinct()
                .toList();
        Ends found = new Ends(parents, domains, ranges, impliedByAll(domains), impliedByAll(ranges));
        ends.put(property, found);
        return found;
    }

    private Set<OWLObjectPropertyExpression> parents(OWLObjectPropertyExpression start) {
        Set<OWLObjectPropertyExpression> reached = new HashSet<>();
        Deque<OWLObjectPropertyExpression> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            OWLObjectPropertyExpression role = open.remove();
            if (reached.add(role)) {
                statedParents(role).forEach(open::add);
                statedParents(role.getInverseProperty()).forEach(parent -> open.add(parent.getInverseProperty()));
            }
        }
        return reached;
    }

    private Stream<OWLObjectPropertyExpression> statedParents(OWLObjectPropertyExpression role) {
        Stream<OWLObjectPropertyExpression> inverses = axioms.inverseObjectPropertyAxioms(role)
                .map(axiom ->
                        axiom.getFirstProperty().equals(role) ? axiom.getSecondProperty() : axiom.getFirstProperty())
                .map(OWLObjectPropertyExpression::getInverseProperty);
        return Stream.concat(
                inverses,
                axioms.objectSubPropertyAxiomsForSubProperty(role).map(OWLSubObjectPropertyOfAxiom::getSuperProperty));
    }

    private Stream<OWLClassExpression> domains(OWLObjectPropertyExpression role) {
        return Stream.concat(
                axioms.objectPropertyDomainAxioms(role).map(axiom -> axiom.getDomain()),
                axioms.objectPropertyRangeAxioms(role.getInverseProperty()).map(axiom -> axiom.getRange()));
    }

    private Set<Node> impliedByAll(List<OWLClassExpression> expressions) {
        return expressions.stream().flatMap(each -> impliedBy(each).stream()).collect(Collectors.toUnmodifiableSet());
    }

    private Set<Node> impliedBy(OWLClassExpression expression) {
        if (expression instanceof OWLObjectIntersectionOf intersection) {
            return impliedByAll(intersection.getOperandsAsList());
        }
        if (expression instanceof OWLObjectUnionOf union) {
            Set<Node> common = new HashSet<>(impliedBy(union.getOperandsAsList().get(0)));
            union.operands().forEach(operand -> common.retainAll(impliedBy(operand)));
            return common;
        }
        return expression.isOWLClass() ? Set.copyOf(taxonomy.ancestors(Owl.node(expression.asOWLClass()))) : Set.of();
    }
}
