package org.verbena.exploration.tree;

import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/** A change to one node of a query. Where {@code concept} is null, the change is to the whole node. */
public sealed interface Operation {
    /** The node's number. */
    int node();

    record AddConcept(int node, Node concept) implements Operation {}

    record AddRelation(int node, Node property, @Nullable Node range) implements Operation {}

    record Substitute(int node, @Nullable Node concept, Node by) implements Operation {}

    record Delete(int node, @Nullable Node concept) implements Operation {}

    /** Makes the selection as general as the rest of the query allows. */
    record Weaken(int node, @Nullable Node concept) implements Operation {}

    record Fix(int node, Node value) implements Operation {}
}
