package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.functions.TinyDataset.rows;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.op.OpDisjunction;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Substitute;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecBuilder;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.junit.jupiter.api.Test;

/**
 * Each test shows a fault of Jena alone, and names the code that works around it. When one fails after an upgrade of
 * Jena, remove that code and the test, unless the drop-in jar must still run in an older Fuseki.
 */
class ArqFaultsTest {
    private final DatasetGraph plain = TinyDataset.plain();

    /** {@code StartedJoins}. */
    @Test
    void closingAHashJoinThatNeverStartedFails() {
        assertThatThrownBy(() -> unoptimized("?s ex:none ?o { { ?a ex:spouse ?b } { ?b ex:spouse ?c } }"))
                .isInstanceOf(NullPointerException.class)
                .hasMessageContaining("hashTable");
    }

    /** {@code LexOptimizer.hasUndef}. */
    @Test
    void aFilterDropsTheRowsOfValuesThatLeaveItsVariableUndefined() {
        String pattern = "VALUES ?p { ex:mayor UNDEF } ?p rdfs:domain ?c FILTER(?p != ex:mayor)";

        assertThat(unoptimized(pattern)).hasSize(2);
        assertThat(optimized(pattern)).isEmpty();
    }

    /** {@code LexOptimizer.testsUnboundProjection}. */
    @Test
    void aFilterDropsTheRowsOfASubqueryThatLeaveItsVariableUnbound() {
        String pattern = "{ SELECT ?p ?c { ?c rdfs:subClassOf ex:Place } } ?p rdfs:domain ?c FILTER(?p != ex:spouse)";

        assertThat(unoptimized(pattern)).hasSize(1);
        assertThat(optimized(pattern)).isEmpty();
    }

    /** {@code LexOptimizer.transformJoinStrategy} and {@code Planner.holdsSubquery}. */
    @Test
    void rowsAreFedIntoALimitInsideAGroup() {
        String pattern = "?s ex:spouse ?o { { SELECT ?t { ex:mayor rdfs:domain ?t } LIMIT 1 } ?t rdfs:subClassOf ?c }";

        assertThat(unoptimized(pattern)).hasSize(2);
        assertThat(optimized(pattern)).hasSize(1);
    }

    /** {@code LexOptimizer.transformFilterDisjunction}. */
    @Test
    void aPatternIsRunOnceForEachAlternativeOfAFilter() {
        String pattern = "?s ex:spouse ?o FILTER(?o = ex:bob || ?o != ex:ann)";

        assertThat(plan(pattern)).isInstanceOf(OpDisjunction.class);
        assertThat(unoptimized(pattern)).hasSize(1);
        assertThat(optimized(pattern)).hasSize(2);
    }

    /** {@code LexOptimizer.bindsAll}. */
    @Test
    void aFilterBindsItsVariableInABranchThatLacksIt() {
        String pattern = "{ ?p ex:wording ?t } UNION { ?p rdfs:domain ?c } FILTER(?c IN (ex:City, ex:Student))";

        assertThat(unoptimized(pattern)).hasSize(1);
        assertThat(optimized(pattern)).hasSizeGreaterThan(1);
    }

    /** {@code Planner.assignsUnderExists}. */
    @Test
    void aRowCannotBeWrittenIntoAnExistsThatAssignsItsVariable() {
        Op pattern = plan("FILTER EXISTS { BIND(ex:spouse AS ?p) }");

        assertThatThrownBy(() -> Substitute.substitute(pattern, Var.alloc("p"), TinyDataset.term("mayor")))
                .hasMessageContaining("assigned variable");
    }

    /** There is no workaround, but docs/sparql.md tells of it. A MINUS that shares no variable should remove nothing. */
    @Test
    void aMinusUnderGraphSharesTheGraphsVariable() {
        String group = "{ ?s ex:spouse ?o MINUS { ?p rdfs:domain ?c } }";
        assertThat(optimized("GRAPH ex:first " + group)).hasSize(1);
        assertThat(optimized("GRAPH ?g " + group)).isEmpty();
    }

    /** {@code Variables.mentioned}. */
    @Test
    void theVariableOfABindDoesNotCountAsMentioned() {
        assertThat(OpVars.mentionedVars(plan("BIND(1 AS ?x)"))).isEmpty();
    }

    /** The rule for UNION in {@code Planner.acceptsRows}. */
    @Test
    void rowsAreNotFedIntoAUnionWhoseOtherBranchLacksTheirVariable() {
        assertThat(plan("?s ex:motto ?t { ?p ex:wording ?t } UNION { ?p rdfs:domain ?c }"))
                .isInstanceOf(OpJoin.class);
    }

    /** The stand-in triples in {@code Planner.acceptsRows}. */
    @Test
    void valuesAreNotFedIntoAUnionOfPropertyFunctions() {
        assertThat(plan("VALUES ?t { 'a b' } { ?w apf:strSplit (?t ' ') } UNION { ?w apf:strSplit (?t ',') }"))
                .isInstanceOf(OpJoin.class);
    }

    /** The check of a whole query in {@code LexOptimizer}, and the signal in {@code CallIterator}. */
    @Test
    void existsTakesAnErrorForFalse() {
        PropertyFunctionRegistry.get().put(TinyDataset.term("broken").getURI(), iri -> {
            throw new IllegalStateException("broken on purpose");
        });

        assertThat(optimized("ex:ann ex:spouse ?o FILTER EXISTS { ?o ex:broken ?x }"))
                .isEmpty();
    }

    /** {@code Preparation}, {@code Cancellation.setAfter}, and the time-out in the server's {@code QueryService}. */
    @Test
    void noTimeOutStrikesWhileAQueryIsPlanned() {
        AtomicBoolean signal = new AtomicBoolean();
        AtomicBoolean struck = new AtomicBoolean(true);
        RewriteFactory slow = context -> op -> {
            ThreadUtils.sleepQuietly(Duration.ofMillis(300));
            struck.set(signal.get());
            return op;
        };
        QueryExecBuilder query = QueryExec.dataset(plain)
                .set(ARQConstants.sysOptimizerFactory, slow)
                .set(ARQConstants.symCancelQuery, signal)
                .timeout(1, TimeUnit.MILLISECONDS);

        assertThatThrownBy(() -> plain.executeRead(
                        () -> rows(query, "SELECT (COUNT(*) AS ?n) { " + TimeoutsTest.ENDLESS + " }")))
                .isInstanceOf(QueryCancelledException.class);
        assertThat(struck).isFalse();
    }

    /** {@link UpdateTimeout}. */
    @Test
    void anUpdatesSecondWhereHasNoTimeLeft() {
        plain.getContext().set(ARQ.updateTimeout, "600000");

        assertThatThrownBy(() -> TimeoutsTest.update(plain, TimeoutsTest.SHORT_STEP.repeat(200)))
                .isInstanceOf(QueryCancelledException.class);
    }

    private List<String> optimized(String pattern) {
        return rows(plain, "SELECT * { " + pattern + " }");
    }

    private List<String> unoptimized(String pattern) {
        return plain.calculateRead(
                () -> rows(QueryExec.dataset(plain).set(ARQ.optimization, false), "SELECT * { " + pattern + " }"));
    }

    private static Op plan(String pattern) {
        return Algebra.optimize(
                Algebra.compile(QueryFactory.create(TinyDataset.PREFIXES + "SELECT * { " + pattern + " }")));
    }
}
