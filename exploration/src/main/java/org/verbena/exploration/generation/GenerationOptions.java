package org.verbena.exploration.generation;

import org.verbena.exploration.Filter;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.store.VerbenaException;

/**
 * Which queries to generate.
 *
 * @param steps the most concepts and relations added to a query's first concept
 * @param withAnswers whether each query must have an answer in the data
 * @param questions whether to write questions with their answers
 */
public record GenerationOptions(
        int count, int steps, long seed, Filter filter, boolean withAnswers, boolean questions) {
    public static final int MAX_COUNT = 1_000_000;

    public GenerationOptions {
        if (count < 1 || count > MAX_COUNT) {
            throw new VerbenaException("The count must be from 1 to " + MAX_COUNT + ", not " + count + ".");
        }
        if (steps < 0 || steps > QueryTree.MAX_DEPTH) {
            throw new VerbenaException("The steps must be from 0 to " + QueryTree.MAX_DEPTH + ", not " + steps + ".");
        }
        if (questions && steps == 0) {
            throw new VerbenaException("A question has at least one relation, so the steps must be 1 or more.");
        }
    }
}
