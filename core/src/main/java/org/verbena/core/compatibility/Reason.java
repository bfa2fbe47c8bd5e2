package org.verbena.core.compatibility;

import java.util.Locale;
import org.apache.jena.graph.Node;
import org.verbena.core.Lex;

/** What decided a judgement, in the order in which they are asked. */
public enum Reason {
    AXIOM,
    INSTANCES,
    MODEL;

    private final Node node = Lex.term(name().toLowerCase(Locale.ROOT));

    /** The {@code lex:} term that queries see. */
    public Node node() {
        return node;
    }
}
