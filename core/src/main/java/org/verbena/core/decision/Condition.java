package org.verbena.core.decision;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/**
 * Where a phrase may be said: of a subject in one of some classes, and an object in one of some others. An empty list
 * admits anything.
 */
public record Condition(List<Node> subjectClasses, List<Node> objectClasses) {
    public static final Condition NONE = new Condition(List.of(), List.of());

    public Condition {
        subjectClasses = inOrder(subjectClasses);
        objectClasses = inOrder(objectClasses);
    }

    public boolean isNone() {
        return equals(NONE);
    }

    /** Whether this holds for a triple whose ends have these types, besides those that the property gives them. */
    public boolean holds(
            Ontology ontology, Node property, Collection<Node> subjectTypes, Collection<Node> objectTypes) {
        Condition rest = beyond(ontology, property);
        return admits(ontology, rest.subjectClasses, subjectTypes) && admits(ontology, rest.objectClasses, objectTypes);
    }

    /** What this asks beyond the property's own domain and range. */
    public Condition beyond(Ontology ontology, Node property) {
        if (isNone()) {
            return this;
        }
        return new Condition(
                implied(ontology, subjectClasses, ontology.statedDomains(property), ontology.domains(property))
                        ? List.of()
                        : subjectClasses,
                implied(ontology, objectClasses, ontology.statedRanges(property), ontology.ranges(property))
                        ? List.of()
                        : objectClasses);
    }

    /** The condition that holds where this or the other does. Empty if two lists of classes cannot say that. */
    public Optional<Condition> or(Condition other) {
        boolean expressible = isNone()
                || other.isNone()
                || subjectClasses.equals(other.subjectClasses)
                || objectClasses.equals(other.objectClasses);
        return expressible
                ? Optional.of(new Condition(
                        union(subjectClasses, other.subjectClasses), union(objectClasses, other.objectClasses)))
                : Optional.empty();
    }

    private static boolean implied(Ontology ontology, List<Node> wanted, List<Node> stated, List<List<Node>> unions) {
        return stated.stream().anyMatch(wanted::contains)
                || unions.stream()
                        .anyMatch(union -> !union.isEmpty()
                                && union.stream().allMatch(type -> admits(ontology, wanted, List.of(type))));
    }

    private static boolean admits(Ontology ontology, List<Node> wanted, Collection<Node> types) {
        return wanted.isEmpty()
                || types.stream()
                        .flatMap(type -> ontology.ancestors(type).stream())
                        .anyMatch(wanted::contains);
    }

    private static List<Node> union(List<Node> some, List<Node> others) {
        return some.isEmpty() || others.isEmpty()
                ? List.of()
                : Stream.concat(some.stream(), others.stream()).toList();
    }

    private static List<Node> inOrder(List<Node> classes) {
        return classes.stream().distinct().sorted(UserData.NODE_ORDER).toList();
    }
}
