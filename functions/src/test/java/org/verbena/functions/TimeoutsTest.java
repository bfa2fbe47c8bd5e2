package org.verbena.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.functions.TinyDataset.rows;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecBuilder;
import org.apache.jena.sparql.exec.UpdateExec;
import org.apache.jena.update.UpdateAction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.Lex;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TimeoutsTest {
    private static final String COUNT = "INSERT { ex:n ex:n ?n } WHERE { SELECT (COUNT(*) AS ?n) { %s } } ;";
    static final String SHORT_STEP = COUNT.formatted("?a ?b ?c . ?d ?e ?f");
    static final String ENDLESS = "?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p . ?q ?r ?s . ?t ?u ?v";
    private static final String ENDLESS_STEP = COUNT.formatted(ENDLESS);

    @TempDir
    Path models;

    @Test
    void eachStepOfAnUpdateHasTheTimeThatIsLeft() {
        DatasetGraph dataset = TinyDataset.withFunctions(models);
        dataset.getContext().set(ARQ.updateTimeout, "60000");

        update(dataset, SHORT_STEP.repeat(5) + TinyDataset.resource("two-step-update.ru"));

        assertThat(rows(dataset, "SELECT * { ex:n ex:n ?n }")).isNotEmpty();
    }

    @Test
    void aLaterStepStillTimesOutAndUndoesTheUpdate() {
        DatasetGraph dataset = TinyDataset.withFunctions(models);
        dataset.getContext().set(ARQ.updateTimeout, "200");

        assertThatThrownBy(() -> update(dataset, SHORT_STEP + ENDLESS_STEP))
                .isInstanceOf(QueryCancelledException.class);
        assertThatThrownBy(() -> dataset.executeWrite(() -> UpdateExec.dataset(dataset)
                        .update(TinyDataset.PREFIXES + SHORT_STEP + ENDLESS_STEP)
                        .timeout(200, TimeUnit.MILLISECONDS)
                        .execute()))
                .isInstanceOf(QueryCancelledException.class);

        assertThat(rows(dataset, "SELECT * { ex:n ex:n ?n }")).isEmpty();
    }

    /** The query is cancelled at its 2nd, 4th, 8th… search of the data, until it has all that it needs. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "(?a ?b) lex:compatibility (?score ?verdict)",
                "'married to' lex:interpret ?p",
                "?p lex:lexicalise ?t",
                "ex:Person lex:refine ?term"
            })
    void firstUseStopsAtOnceAndKeepsNothingHalfMade(String pattern) {
        String query = "SELECT * { " + pattern + " }";
        List<String> expected = rows(TinyDataset.withFunctions(models.resolve("undisturbed")), query);
        AtomicBoolean signal = new AtomicBoolean();
        AtomicInteger searchesLeft = new AtomicInteger(Integer.MAX_VALUE);
        DatasetGraph dataset = TinyDataset.withFunctions(
                new DatasetGraphWrapper(TinyDataset.plain()) {
                    @Override
                    public Iterator<Quad> find(Node graph, Node subject, Node predicate, Node object) {
                        signal.set(searchesLeft.decrementAndGet() <= 0);
                        return super.find(graph, subject, predicate, object);
                    }
                },
                models);

        int cancelled = 0;
        for (int searches = 2; ; searches *= 2) {
            searchesLeft.set(searches);
            signal.set(false);
            try {
                assertThat(dataset.calculateRead(
                                () -> rows(QueryExec.dataset(dataset).set(ARQConstants.symCancelQuery, signal), query)))
                        .isEqualTo(expected);
                break;
            } catch (QueryCancelledException e) {
                cancelled++;
                assertThat(searchesLeft).hasValueGreaterThan(-3);
            }
        }
        assertThat(cancelled).isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ex:City lex:compatible ex:spouse", "'married to' lex:interpret ?p", "ex:Person lex:refine ?t"})
    void aQuerysTimeOutStrikesDuringFirstUse(String pattern) {
        AtomicBoolean signal = new AtomicBoolean();
        DatasetGraph dataset = TinyDataset.withFunctions(
                new DatasetGraphWrapper(TinyDataset.plain()) {
                    @Override
                    public Iterator<Quad> find(Node graph, Node subject, Node predicate, Node object) {
                        while (!signal.get() && !graph.equals(Lex.LEXICON_GRAPH)) {
                            LockSupport.parkNanos(1_000_000);
                        }
                        return super.find(graph, subject, predicate, object);
                    }
                },
                models);
        QueryExecBuilder query = QueryExec.dataset(dataset)
                .set(ARQConstants.symCancelQuery, signal)
                .timeout(50, TimeUnit.MILLISECONDS);

        assertThatThrownBy(() -> dataset.executeRead(() -> rows(query, "SELECT * { " + pattern + " }")))
                .isInstanceOf(QueryCancelledException.class);
    }

    /** As Fuseki runs an update. */
    static void update(DatasetGraph dataset, String text) {
        dataset.executeWrite(() -> UpdateAction.parseExecute(
                null, dataset, new ByteArrayInputStream((TinyDataset.PREFIXES + text).getBytes(UTF_8))));
    }
}
