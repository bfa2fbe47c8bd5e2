package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.functions.TinyDataset.rows;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.optimize.Optimize;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sparql.util.Context;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.functions.call.LexFunction;

/** The functions leave alone what is not theirs: other datasets, queries without a call, and long expressions. */
class OtherQueriesTest {
    private static final long STACK_BYTES = 1 << 20;

    private static DatasetGraph plain;
    private static DatasetGraph dataset;

    @BeforeAll
    static void attach(@TempDir Path models) {
        plain = TinyDataset.plain();
        dataset = TinyDataset.withFunctions(plain, models);
    }

    @Test
    void anotherDatasetKeepsJenasOptimizerAndHasNoFunctions() {
        assertThat(Optimize.getFactory()).isSameAs(Optimize.stdOptimizationFactory);
        assertThat(PropertyFunctionRegistry.get().manages(LexFunction.COMPATIBLE.iri()))
                .isFalse();
        assertThat(rows(plain, "SELECT * { ?a lex:compatible|lex:compatable ?b . 1 lex:refine ?c }"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?s ?p ?o FILTER(?o = ex:ann || ?o = ex:bob)",
                "VALUES ?p { ex:spouse UNDEF } ?s ?p ?o FILTER(?p != ex:mayor)",
                "?s ex:favourites/list:member ?p { SELECT ?p { ?p ?q ?r } LIMIT 1 }",
                "GRAPH ?g { ?sense lex:template ?t } OPTIONAL { ?w apf:strSplit (?t ' ') }",
                "?s ?p lex:compatible SERVICE ex:elsewhere { ?s lex:newer ?o . ?s lex:compatible ?o }"
            })
    void aQueryWithoutACallIsPlannedAsByJenaAlone(String pattern) {
        assertThat(plan(dataset, pattern)).isEqualTo(plan(plain, pattern));
    }

    @Test
    void aFilterOfAThousandAlternativesIsAnswered() throws Exception {
        String query = TinyDataset.resource("long-filter.rq");

        assertThat(onServersStack(plain, query)).isEmpty();
        assertThat(onServersStack(dataset, query)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(?p 1) lex:lexicalise ?t FILTER(?p = ex:spouse OR)",
                "?p a ?type . (?p 1) lex:lexicalise ?t FILTER(?p = ex:spouse OR)",
                "(?p 1) lex:lexicalise ?t FILTER(?p != ex:mayor && ?p = ex:spouse AND)",
                "?p a ?type FILTER(EXISTS { ?p lex:lexicalise 'married to'@en } OR)",
                "(?p 1) lex:lexicalise ?t BIND(?p = ex:spouse OR AS ?found) FILTER(?found)",
                "{ BIND(ex:spouse AS ?p) } OPTIONAL { (?p 1) lex:lexicalise ?t FILTER(BOUND(?t) OR) }"
            })
    void soIsOneBesideACall(String pattern) throws Exception {
        String query =
                "SELECT ?p { " + pattern.replace(" OR", chain(" || ?p = ")).replace(" AND", chain(" && ?p != ")) + " }";

        assertThat(onServersStack(dataset, query)).containsExactly("p=<http://example.org/spouse>");
    }

    private static String chain(String link) {
        return IntStream.range(0, 1000).mapToObj(i -> link + "ex:p" + i).collect(Collectors.joining());
    }

    private static List<String> onServersStack(DatasetGraph asked, String query) throws Exception {
        FutureTask<List<String>> answer = new FutureTask<>(() -> rows(asked, query));
        new Thread(null, answer, "query", STACK_BYTES).start();
        return answer.get();
    }

    private static Op plan(DatasetGraph asked, String pattern) {
        Op op = Algebra.compile(QueryFactory.create(TinyDataset.PREFIXES + "SELECT * { " + pattern + " }"));
        return Algebra.optimize(op, Context.mergeCopy(ARQ.getContext(), asked.getContext()));
    }
}
