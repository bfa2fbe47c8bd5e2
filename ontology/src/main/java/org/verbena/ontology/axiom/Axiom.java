package org.verbena.ontology.axiom;

import java.util.List;
import org.apache.jena.graph.Node;

/**
 * One statement of an ontology. Classes and properties are given as nodes. An anonymous class is a blank node that a
 * {@link ClassExpression} defines, and an anonymous property is the blank first node of an {@link InverseProperties}.
 * So no value nests, and deep or circular definitions need no recursion.
 */
public sealed interface Axiom
        permits ClassExpression,
                Axiom.SubClassOf,
                Axiom.EquivalentClasses,
                Axiom.DisjointClasses,
                Axiom.SubPropertyOf,
                Axiom.EquivalentProperties,
                Axiom.InverseProperties,
                Axiom.DisjointProperties,
                Axiom.PropertyChain,
                Axiom.Domain,
                Axiom.Range,
                Axiom.HasCharacteristic,
                Axiom.DifferentIndividuals {

    record SubClassOf(Node subclass, Node superclass) implements Axiom {}

    record EquivalentClasses(Node first, Node second) implements Axiom {}

    /** No two of the classes share an instance. They are kept as a list because the pairs may be far more. */
    record DisjointClasses(List<Node> classes) implements Axiom {}

    record SubPropertyOf(Node subproperty, Node superproperty) implements Axiom {}

    record EquivalentProperties(Node first, Node second) implements Axiom {}

    record InverseProperties(Node first, Node second) implements Axiom {}

    record DisjointProperties(List<Node> properties) implements Axiom {}

    /** The property holds between the two ends of any path along the chain. */
    record PropertyChain(Node property, List<Node> chain) implements Axiom {}

    record Domain(Node property, Node type) implements Axiom {}

    /** The type is a class or a datatype. */
    record Range(Node property, Node type) implements Axiom {}

    record HasCharacteristic(Node property, Characteristic characteristic) implements Axiom {}

    /** Holds only individuals that a class expression names, since the others do not bear on any class. */
    record DifferentIndividuals(List<Node> individuals) implements Axiom {}

    enum Characteristic {
        FUNCTIONAL,
        INVERSE_FUNCTIONAL,
        SYMMETRIC,
        ASYMMETRIC,
        TRANSITIVE,
        REFLEXIVE,
        IRREFLEXIVE
    }
}
