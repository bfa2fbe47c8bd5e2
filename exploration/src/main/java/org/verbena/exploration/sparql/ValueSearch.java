package org.verbena.exploration.sparql;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.verbena.exploration.answers.TreeMatcher.Found;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.store.dataset.Snapshot;

/** Looks for what a node of a tree can stand for, inside the caller's transaction. */
public record ValueSearch(Snapshot snapshot, QueryTree tree, int node) {
    /** The first values that pass a test. They are incomplete if the time ran out. */
    public Found find(Predicate<Node> wanted, long limit, Duration time) {
        List<Node> values = new ArrayList<>();
        try (QueryExec execution = QueryExec.dataset(snapshot.dataset())
                .query(new SparqlWriter(snapshot, tree).select(node))
                .timeout(time.toMillis())
                .build()) {
            RowSet rows = execution.select();
            while (values.size() < limit && rows.hasNext()) {
                Node value = rows.next().get(rows.getResultVars().get(0));
                if (wanted.test(value)) {
                    values.add(value);
                }
            }
            return new Found(values, true);
        } catch (QueryCancelledException timeUp) {
            return new Found(values, false);
        }
    }
}
