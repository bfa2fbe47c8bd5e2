package org.verbena.english.phrase;

/** The syntax that joins a phrase to its two arguments. */
public enum Frame {
    /** X influences Y. */
    TRANSITIVE,
    /** X is founded by Y: a transitive verb whose doer is the property's object. */
    PASSIVE,
    /** X studies at Y; X takes place in Y. */
    INTRANSITIVE_PP,
    /** X is the capital of Y. */
    NOUN_PP,
    /** X is located in Y. Without a marker: X is called Y. */
    ADJECTIVE_PP;

    /** Whether the head is a verb's lemma. */
    public boolean isVerbal() {
        return this != NOUN_PP && this != ADJECTIVE_PP;
    }
}
