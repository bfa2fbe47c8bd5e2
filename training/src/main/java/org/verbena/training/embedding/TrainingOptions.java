package org.verbena.training.embedding;

import smile.math.TimeFunction;

/** What the joint embedding trains on. */
public enum TrainingOptions {
    /** Generated sentences and paraphrases, with random negatives and a constant learning rate. */
    PAPER,
    /** Also the mined phrases and, in a second half, the thesaurus; with negatives that are hard to tell from the truth, and a falling learning rate. */
    MINED;

    TimeFunction learningRate(int steps) {
        return switch (this) {
            case PAPER -> TimeFunction.constant(0.1);
            case MINED -> TimeFunction.linear(0.03, steps, 0.0015);
        };
    }
}
