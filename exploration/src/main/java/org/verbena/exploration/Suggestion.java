package org.verbena.exploration;

import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/**
 * A concept or relation that the axioms allow at a node.
 *
 * @param range a relation's range, where it has a single named one
 * @param score how well the term fits the node; .5 where there is nothing to judge by
 */
public record Suggestion(Node term, @Nullable Node range, double score) {}
