package org.verbena.training.embedding;

/** What the joint embedding trains on. */
public enum Regimen {
    /** Generated sentences and paraphrases, with random negatives and a constant learning rate. */
    PAPER,
    /** Also the mined phrases, with negatives that are hard to tell from the truth, and a falling learning rate. */
    MINED
}
