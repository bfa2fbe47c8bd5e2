package org.verbena.compatibility;

import org.apache.jena.graph.Node;
import org.verbena.store.LexTerm;

/** What decided a judgement. The sources are tried in this order. */
public enum Reason {
    AXIOM(LexTerm.AXIOM),
    INSTANCES(LexTerm.INSTANCES),
    MODEL(LexTerm.MODEL);

    private final LexTerm term;

    Reason(LexTerm term) {
        this.term = term;
    }

    /** The {@code lex:} term that queries see. */
    public Node node() {
        return term.node();
    }
}
