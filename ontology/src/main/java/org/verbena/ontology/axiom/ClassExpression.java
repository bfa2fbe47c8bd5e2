package org.verbena.ontology.axiom;

import java.util.List;
import org.apache.jena.graph.Node;

/** Defines a class in terms of others. */
public sealed interface ClassExpression extends Axiom {
    /** The class that is defined. It is usually a blank node, but OWL 1 defines named classes this way too. */
    Node type();

    record Intersection(Node type, List<Node> operands) implements ClassExpression {}

    record Union(Node type, List<Node> operands) implements ClassExpression {}

    record Complement(Node type, Node operand) implements ClassExpression {}

    record OneOf(Node type, List<Node> individuals) implements ClassExpression {}

    /** A class that is defined by its instances' values for one property. */
    sealed interface Restriction extends ClassExpression {
        Node property();
    }

    record SomeValues(Node type, Node property, Node filler) implements Restriction {}

    record AllValues(Node type, Node property, Node filler) implements Restriction {}

    record HasValue(Node type, Node property, Node value) implements Restriction {}

    record HasSelf(Node type, Node property) implements Restriction {}

    /** Counts the values of the class {@code filler}, which is {@code owl:Thing} if none is stated. */
    record Cardinality(Node type, Node property, Bound bound, int count, Node filler) implements Restriction {}

    enum Bound {
        EXACTLY,
        AT_LEAST,
        AT_MOST
    }
}
