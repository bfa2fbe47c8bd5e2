package org.verbena.exploration;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.store.dataset.Snapshot;

/** Changes queries, and suggests how they can go on. */
public final class Explorer {
    private final Snapshot snapshot;
    private final CompatibilityJudge judge;

    private Explorer(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.judge = new CompatibilityJudge(snapshot);
    }

    public static Explorer of(Snapshot snapshot) {
        return snapshot.derived(Explorer.class, Explorer::new);
    }

    /**
     * Sensible next concepts and relations for something of all these classes, best first. There are none if one is not
     * a class of the dataset, or if nothing can be of them all.
     */
    public List<Suggestion> refine(List<Node> classes, OptionalInt limit) {
        QueryTree tree = QueryTree.of(classes);
        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        if (!classes.stream().allMatch(vocabulary::isConcept)
                || !vocabulary.theory().isSatisfiable(tree)) {
            return List.of();
        }
        Focus focus = focus(tree, 0, Filter.LEARNED);
        return focus.ranked(Stream.concat(focus.concepts().stream(), focus.relations().stream())).stream()
                .filter(Suggestion::fits)
                .limit(limit.orElse(Integer.MAX_VALUE))
                .toList();
    }

    /** Fails with a message if the operation does not apply, or if nothing could satisfy the result. */
    public QueryTree apply(QueryTree tree, Operation operation) {
        return new Editor(QueryVocabulary.of(snapshot)).apply(tree, operation);
    }

    /** A node of a tree that {@link #apply} gave, or that is otherwise known to be satisfiable. */
    public Focus focus(QueryTree tree, int node, Filter filter) {
        return new Focus(QueryVocabulary.of(snapshot), judge, filter, tree, node);
    }
}
