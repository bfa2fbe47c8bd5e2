package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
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
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.ServerOptions.Permission;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.tdb.StartedJoins;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;

/** A query with calls gives the rows that it gives over the functions' rows stored as plain triples. */
@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class FunctionsAsRelationsTest {
    private static final String SELECT = "SELECT ?p ?c ?d ?s ?o ?t ?v ?x ?g ";

    private static Path folder;
    private static ServedStore asking;
    private static ServedStore answering;
    private static DatasetGraph stored;

    @BeforeContainer
    static void serve() throws IOException, URISyntaxException {
        folder = Files.createTempDirectory("verbena");
        Path data =
                Path.of(FunctionsAsRelationsTest.class.getResource("small.trig").toURI());
        Build.run(folder.resolve("one"), BuildRequest.adding(List.of(data)), Progress.SILENT);
        answering = ServedStore.at(DemoStore.copy(folder.resolve("one"), folder.resolve("two")));
        asking = ServedStore.at(folder.resolve("one"), Permission.SERVICE);
        DatasetGraph dataset = asking.dataset();
        stored = dataset.calculateRead(() -> StoredRows.beside(dataset));
    }

    @AfterContainer
    static void stop() {
        asking.close();
        answering.close();
        Folders.delete(folder);
    }

    @Property(tries = 1500, seed = "7")
    void inAnyOrderAndNesting(@ForAll("patterns") String pattern, @ForAll("datasets") String from) {
        String query = SELECT + from + " { " + pattern + " }";
        Assume.that(StoredRows.withCalls(query).contains("lex:"));
        // With or without calls, TDB2 runs a subquery under GRAPH ?g over all graphs at once.
        Assume.that(!pattern.matches("(?s).*GRAPH \\?g.*SELECT.*"));
        // Over plain triples, ARQ shows an outer row only to the filters in the first group of an EXISTS.
        Assume.that(!pattern.matches("(?s).*EXISTS.*FILTER\\(.*"));
        List<String> expected = overStoredRows(query);

        assertSame(overCalls(query), expected, query);
        Statistics.collect(expected.isEmpty());
        Statistics.coverage(empty -> empty.check(false).percentage(share -> share > 50));
    }

    @Example
    void aFilterInsideExistsSeesTheOuterRow() {
        String query = SELECT
                + "{ ?s ex:category ?c FILTER EXISTS { { LEXICALISE(?p ?t) FILTER(?c IN (ex:City, ex:Student)) } ?p rdfs:domain ?c } }";
        assertThat(overCalls(query)).isNotEmpty().containsExactlyInAnyOrderElementsOf(overStoredRows(query));
    }

    @Property(tries = 300, seed = "7")
    void orElseTheErrorSaysWhatMustBeBoundFirst(@ForAll("boundFromOutside") String pattern) {
        String query = SELECT + "{ " + pattern + " }";
        try {
            assertSame(overCalls(query), overStoredRows(query), query);
            Statistics.collect("answered");
        } catch (QueryParseException refusal) {
            assertThat(refusal).hasMessageFindingMatch("\\?[tsoc] must be bound first");
            Statistics.collect("refused");
        }
        Statistics.coverage(outcome -> outcome.check("answered").percentage(share -> share > 70));
    }

    @Property(tries = 60, seed = "7")
    void throughServiceBetweenTwoServers(@ForAll("flatPatterns") String near, @ForAll("remotePatterns") String far) {
        String query = SELECT + "{ " + near + " %s { " + far + " } }";
        String service = "SERVICE <" + answering.endpoint() + ">";
        List<String> expected = overStoredRows(query.formatted(""));

        assertSame(Sparql.rows(asking.endpoint(), StoredRows.withCalls(query.formatted(service))), expected, query);
    }

    @Provide
    Arbitrary<String> patterns() {
        return RandomQueries.selfContained(2);
    }

    @Provide
    Arbitrary<String> flatPatterns() {
        return RandomQueries.selfContained(0);
    }

    @Provide
    Arbitrary<String> remotePatterns() {
        return RandomQueries.remote();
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
        return Sparql.rows(QueryExec.dataset(stored).context(context), StoredRows.withTriples(query));
    }

    private static List<String> overCalls(String query) {
        return Sparql.rows(asking.dataset(), StoredRows.withCalls(query));
    }

    private static void assertSame(List<String> found, List<String> expected, String query) {
        assertThat(found.stream().sorted().toList())
                .as(query)
                .isEqualTo(expected.stream().sorted().toList());
    }
}
