package org.verbena.exploration.sparql;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.store.Cancellation;

/** Runs trees on the dataset, inside the caller's transaction. */
public record QueryRunner(DatasetGraph dataset, QueryVocabulary vocabulary) {
    /** The values that a search found. They are incomplete if it ran out of time. */
    public record Found(List<Node> values, boolean complete) {}

    public String sparql(QueryTree tree) {
        return SparqlWriter.select(dataset, vocabulary, tree, 0);
    }

    public boolean exist(QueryTree tree) {
        try (QueryExec execution = QueryExec.dataset(dataset)
                .query(sparql(tree))
                .set(ARQConstants.symCancelQuery, Cancellation.signal())
                .build()) {
            return execution.select().hasNext();
        }
    }

    /** The first values of a node that pass a test. */
    public Found find(QueryTree tree, int node, Predicate<Node> wanted, long limit, Duration time) {
        List<Node> values = new ArrayList<>();
        try (QueryExec execution = QueryExec.dataset(dataset)
                .query(SparqlWriter.select(dataset, vocabulary, tree, node))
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
