package org.verbena.fuseki.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.jena.graph.Node;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.jspecify.annotations.Nullable;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/**
 * The first answers to a query from the builder.
 *
 * @param count how many were found, which is all there are if {@code complete}
 */
public record LiveAnswers(List<ShownAnswer> answers, int count, boolean complete, boolean timedOut) {
    public static final Duration TIME_OUT = Duration.ofSeconds(5);

    private static final int SHOWN = 50;
    private static final int COUNTED = 10_000;

    /** An entity, or a literal, which has no IRI. */
    public record ShownAnswer(String name, @Nullable String iri) {}

    public static LiveAnswers of(Snapshot snapshot, String sparql, Duration timeOut) {
        List<ShownAnswer> answers = new ArrayList<>();
        int count = 0;
        try (QueryExec execution = QueryExec.dataset(snapshot.dataset())
                .query(sparql)
                .timeout(timeOut.toMillis(), TimeUnit.MILLISECONDS)
                .build()) {
            RowSet rows = execution.select();
            for (; count < COUNTED && rows.hasNext(); count++) {
                Binding row = rows.next();
                if (count < SHOWN) {
                    answers.add(answer(snapshot, row.get("x")));
                }
            }
            return new LiveAnswers(answers, count, count < COUNTED, false);
        } catch (QueryCancelledException e) {
            return new LiveAnswers(answers, count, false, true);
        }
    }

    private static ShownAnswer answer(Snapshot snapshot, Node node) {
        if (node.isLiteral()) {
            return new ShownAnswer(node.getLiteralLexicalForm(), null);
        }
        String iri = node.isURI() ? node.getURI() : null;
        return new ShownAnswer(Ontology.of(snapshot).label(node).orElse(iri == null ? "(unnamed)" : iri), iri);
    }
}
