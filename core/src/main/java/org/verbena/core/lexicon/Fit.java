package org.verbena.core.lexicon;

import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.store.LexTerm;

/** How a phrase's meaning stands to a property's. Model files hold the ordinals. */
public enum Fit {
    /** True of nearly every triple, and tells the relation: "married to" for spouse. These make the default list. */
    SAME,
    /** Implies the relation, but is true of only some triples: "wife of". */
    NARROWER,
    /** True, but so vague that the relation is lost: "associated with". */
    BROADER,
    /** Probably none of these. The phrase is only a candidate. */
    NONE;

    /** The term that queries and the lexicon graph use. */
    public Optional<Node> node() {
        return switch (this) {
            case SAME -> Optional.of(LexTerm.SAME.node());
            case NARROWER -> Optional.of(LexTerm.NARROWER.node());
            case BROADER -> Optional.of(LexTerm.BROADER.node());
            case NONE -> Optional.empty();
        };
    }
}
