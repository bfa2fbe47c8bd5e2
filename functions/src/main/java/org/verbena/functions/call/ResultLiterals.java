package org.verbena.functions.call;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;

/** The literals in the functions' rows. */
final class ResultLiterals {
    private ResultLiterals() {}

    static Node english(String text) {
        return NodeFactory.createLiteralLang(text, "en");
    }

    /** In the form that TDB2 gives back, so that a stored score joins with the function's. */
    static Node score(double score) {
        return NodeValue.makeDouble(score).asNode();
    }
}
