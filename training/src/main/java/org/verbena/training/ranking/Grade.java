package org.verbena.training.ranking;

/** How well a template says a property, kindest first. The ranker gives each grade a probability. */
public enum Grade {
    /** True of nine triples in ten, natural, and a reader learns this relation. */
    SAME,
    /** As true and natural, but so vague that the relation is lost. */
    BROADER,
    /** The right meaning and direction, in words that no fluent writer would choose. */
    CLUMSY,
    /** Natural, and implies the relation, but true of only some triples. */
    NARROWER,
    /** Another relation, the wrong direction or preposition, or a lost word. */
    WRONG;

    /** Whether a sentence made from it would add something or get something wrong. */
    public boolean isUntrue() {
        return this == NARROWER || this == WRONG;
    }
}
