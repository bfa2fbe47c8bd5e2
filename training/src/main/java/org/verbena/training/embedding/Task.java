package org.verbena.training.embedding;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One of the training sets that share the embedding. */
interface Task {
    /** How often a negative is drawn again when it turns out to be true. */
    int MAX_DRAWS = 8;

    int size();

    /** An example with a fresh negative, or null if none was found. Called from several threads. */
    @Nullable
    Contrast draw(int example, SplittableRandom random);

    /** Three bags of rows. The anchor's sum should score higher with the better's than with the worse's, by a margin. */
    record Contrast(int[] anchor, int[] better, int[] worse) {}
}
