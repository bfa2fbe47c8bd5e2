package org.verbena.compatibility;

import org.apache.jena.graph.Node;
import org.verbena.store.LexTerm;

/** What decided a judgement, in the order in which they are asked. */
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
