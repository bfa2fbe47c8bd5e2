package org.verbena.core.decision;

import org.apache.jena.graph.Node;
import org.verbena.store.LexTerm;

/** What a decision gives words to. One IRI can be both, and then has decisions of each kind. */
public enum TermKind {
    PROPERTY(LexTerm.PROPERTY),
    CLASS(LexTerm.CLASS);

    private final LexTerm predicate;

    TermKind(LexTerm predicate) {
        this.predicate = predicate;
    }

    /** Links a decision in force to its term. */
    Node predicate() {
        return predicate.node();
    }
}
