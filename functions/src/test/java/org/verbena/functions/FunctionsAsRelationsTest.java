package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.QueryParseException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.tdb2.DatabaseMgr;
import org.verbena.store.Folders;
import org.verbena.store.tdb.StartedJoins;

/** A query with calls gives the rows that it gives over the functions' rows stored as plain triples. */
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class FunctionsAsRelationsTest {
    private static final String SELECT = "SELECT ?p ?c ?d ?s ?o ?t ?v ?x ?g ?w ?n ";

    private static Path folder;
    private static DatasetGraph dataset;
    private static DatasetGraph stored;
    private static DatasetGraph storedInTdb2;

    @BeforeContainer
    static void storeTheRows() throws IOException {
        folder = Files.createTempDirectory("verbena");
        dataset = TinyDataset.withFunctions(folder);
        MottoSearch.register();
        stored = dataset.calculateRead(() -> StoredRows.beside(dataset));
        storedInTdb2 = DatabaseMgr.createDatasetGraph();
        storedInTdb2.executeWrite(() -> storedInTdb2.addAll(stored));
        StartedJoins.useIn(storedInTdb2.getContext());
    }

    @AfterContainer
    static void deleteTheModels() {
        Folders.delete(folder);
    }

    @Property(tries = 400, seed = "7")
    void inAnyOrderAndNesting(@ForAll("patterns") String pattern, @ForAll("datasets") String from) {
        String query = SELECT + from + " { " + pattern + " }";
        Assume.that(StoredRows.withCalls(query).contains("lex:"));
        // With or without calls, TDB2 runs a subquery under GRAPH ?g over all graphs at once, and lets MINUS share ?g.
        Assume.that(!pattern.matches("(?s).*GRAPH \\?g.*(SELECT|MINUS).*"));
        // Over plain triples, ARQ shows an outer row only to the filters in the first group of an EXISTS.
        Assume.that(!pattern.matches("(?s).*EXISTS.*FILTER\\(.*"));
        List<String> expected = overStoredRows(query);

        assertSame(overCalls(query), expected, query);
        Statistics.collect(expected.isEmpty());
        Statistics.coverage(empty -> empty.check(false).percentage(share -> share > 50));
    }

    /** Held against TDB2 itself, which departs from the standard under GRAPH ?g: see {@link ArqFaultsTest}. */
    @Property(tries = 150, seed = "7")
    void withMinusInsideExistsOrUnderGraph(@ForAll("nestedMinus") String pattern) {
        String query = SELECT + "{ " + pattern + " }";
        assertSame(overCalls(query), TinyDataset.rows(storedInTdb2, StoredRows.withTriples(query)), query);
    }

    @Example
    void aMinusInsideExistsDoesNotSeeWhatOnlySomeOuterRowsBind() {
        String query = SELECT + """
                { VALUES ?c { ex:Student UNDEF }
                  FILTER NOT EXISTS { VALUES ?p { ex:spouse ex:mayor } MINUS { COMPATIBILITY(?c ?p true) } } }""";
        assertThat(overCalls(query)).hasSize(2).isEqualTo(overStoredRows(query));
    }

    @Example
    void aNestedOptionalDoesNotSeeTheOuterRow() {
        String query = SELECT
                + "{ ?p rdfs:domain ?c OPTIONAL { OPTIONAL { LEXICALISE(?p 'spouse_of'@en) } LEXICALISE(?p ?t) } }";
        assertSame(overCalls(query), overStoredRows(query), query);
        String joined = query.replace("?c OPTIONAL {", "?c { BIND(1 AS ?x) } UNION {");
        assertSame(overCalls(joined), overStoredRows(joined), joined);
    }

    @Example
    void aFilterInsideExistsSeesTheOuterRow() {
        String query = SELECT
                + "{ ?s ex:category ?c FILTER EXISTS { { LEXICALISE(?p ?t) FILTER(?c IN (ex:City, ex:Student)) } ?p rdfs:domain ?c } }";
        assertThat(overCalls(query)).isNotEmpty().containsExactlyInAnyOrderElementsOf(overStoredRows(query));
    }

    @Property(tries = 150, seed = "7")
    void orElseTheErrorSaysWhatMustBeBoundFirst(@ForAll("boundFromOutside") String pattern) {
        String query = SELECT + "{ " + pattern + " }";
        Assume.that(StoredRows.withCalls(query).contains("lex:"));
        try {
            assertSame(overCalls(query), overStoredRows(query), query);
            Statistics.collect("answered");
        } catch (QueryParseException refusal) {
            assertThat(refusal).hasMessageFindingMatch("\\?[tsoc] must be bound first");
            Statistics.collect("refused");
        }
        Statistics.coverage(outcome -> outcome.check("answered").percentage(share -> share > 70));
    }

    @Property(tries = 200, seed = "7")
    void besideOtherPropertyFunctions(@ForAll("withOtherFunctions") String pattern) {
        String query = SELECT + "{ " + pattern + " }";
        Assume.that(StoredRows.withCalls(query).contains("lex:"));
        List<String> expected = overStoredRows(query);

        assertSame(overCalls(query), expected, query);
        Statistics.collect(expected.isEmpty());
        Statistics.coverage(empty -> empty.check(false).percentage(share -> share > 50));
    }

    @Property(tries = 60, seed = "7")
    void underAUnionWhoseGroupBindsTheInputs(@ForAll("underUnion") String pattern) {
        String query = SELECT + "{ " + pattern + " }";

        assertSame(overCalls(query), overStoredRows(query), query);
    }

    @Provide
    Arbitrary<String> patterns() {
        return RandomQueries.selfContained(2);
    }

    @Provide
    Arbitrary<String> withOtherFunctions() {
        return RandomQueries.withOtherFunctions();
    }

    @Provide
    Arbitrary<String> nestedMinus() {
        return RandomQueries.nestedMinus();
    }

    @Provide
    Arbitrary<String> underUnion() {
        return RandomQueries.underUnion();
    }

    @Provide
    Arbitrary<String> boundFromOutside() {
        return RandomQueries.boundFromOutside();
    }

    @Provide
    Arbitrary<String> datasets() {
        return Arbitraries.of("", "", "", "FROM ex:second FROM NAMED ex:first");
    }

    /** With ARQ's optimizer off, which leaves the evaluation that the standard describes. */
    private static List<String> overStoredRows(String query) {
        Context context = ARQ.getContext().copy().set(ARQ.optimization, false);
        StartedJoins.useIn(context);
        return TinyDataset.rows(QueryExec.dataset(stored).context(context), StoredRows.withTriples(query));
    }

    private static List<String> overCalls(String query) {
        return TinyDataset.rows(dataset, StoredRows.withCalls(query));
    }

    private static void assertSame(List<String> found, List<String> expected, String query) {
        assertThat(found).as(query).isEqualTo(expected);
    }
}
