package org.verbena.exploration;

import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.compatibility.Reason;

/**
 * A concept or relation, and how it fits a node.
 *
 * @param range the most specific class that all of a relation's values have; from {@link Explorer#refine}, or else most
 * @param score .5 where there is nothing to judge by
 * @param fits false if the filter rules the term out
 * @param reason null where there is nothing to judge by
 */
public record Suggestion(
        Node term,
        @Nullable Node range,
        double score,
        boolean fits,
        @Nullable Reason reason) {}
