package org.verbena.exploration.question;

import java.util.List;
import org.apache.jena.graph.Node;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;

/** One thing that a question says of what it asks about. */
public sealed interface Criterion {
    Node property();

    /** The edge of the query tree, which leaves out any comparison or order. */
    default Edge edge() {
        return new Edge(property(), QueryTree.SOMETHING);
    }

    /** The end of a scale that is wanted. */
    enum Side {
        LOW,
        HIGH;

        public int sign() {
            return this == LOW ? -1 : 1;
        }
    }

    /** "born in Dublin". */
    record Fixed(Node property, Node entity) implements Criterion {
        @Override
        public Edge edge() {
            return new Edge(property, QueryTree.fixedTo(entity));
        }
    }

    /** "written by a poet born in Dublin". */
    record Indirect(Node property, Node concept, Fixed next) implements Criterion {
        @Override
        public Edge edge() {
            return new Edge(property, QueryTree.of(List.of(concept)).plus(next.edge()));
        }
    }

    /** "has more than 300 pages", "born before 1900". */
    record Compared(Node property, Scale scale, Side side, Node bound) implements Criterion {
        public boolean holdsFor(Node value) {
            return scale.magnitude(value).compareTo(scale.magnitude(bound)) == side.sign();
        }
    }

    /** "has the most pages", "was born first". */
    record Extreme(Node property, Scale scale, Side side) implements Criterion {}
}
