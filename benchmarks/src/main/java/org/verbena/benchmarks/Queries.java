package org.verbena.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.jena.graph.Node;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.verbena.benchmarks.Result.Target;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.functions.LexFunctions;
import org.verbena.store.VerbenaException;

/** SPARQL in this process. Queries are parsed beforehand, and every value of every row is read. */
final class Queries {
    static final String PREFIXES = "PREFIX lex: <urn:verbena:lex#>\n";

    private static final int TIME_OUT_MILLIS = 100;
    private static final String COLUMNS = "SELECT ?phrase ?score ?direction ?template ?sense ";
    private static final String FUNCTION =
            COLUMNS + "{ <%s> lex:lexicalise (?phrase ?score ?direction ?template ?sense) }";
    private static final String GRAPH = """
            PREFIX ontolex: <http://www.w3.org/ns/lemon/ontolex#>
            PREFIX synsem: <http://www.w3.org/ns/lemon/synsem#>
            PREFIX lexinfo: <http://www.lexinfo.net/ontology/3.0/lexinfo#>
            """ + COLUMNS + """
            { GRAPH <urn:verbena:lexicon> {
                ?sense ontolex:reference <%s> ; lexinfo:confidence ?score ; lex:template ?template ;
                       synsem:subjOfProp ?subject .
                ?entry ontolex:sense ?sense ; synsem:synBehavior ?frame ; ontolex:canonicalForm ?form .
                ?form ontolex:writtenRep ?head .
                ?frame ?role ?subject .
                OPTIONAL { ?frame lexinfo:prepositionalAdjunct ?adjunct . ?adjunct synsem:marker ?preposition .
                           ?preposition ontolex:canonicalForm ?itsForm . ?itsForm ontolex:writtenRep ?marker }
                OPTIONAL { ?frame lexinfo:directObject ?subject . ?entry ontolex:otherForm ?other .
                           ?other lexinfo:verbFormMood lexinfo:participle ; ontolex:writtenRep ?participle }
              }
              BIND(STRLANG(STR(COALESCE(CONCAT(?participle, " by"), CONCAT(?head, " ", ?marker), ?head)), "en") AS ?phrase)
              BIND(IF(?role IN (lexinfo:prepositionalAdjunct, lexinfo:complement), lex:inverse, lex:forward) AS ?direction)
            } ORDER BY DESC(?score)""";
    private static final String CLASS_PAIRS = """
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            SELECT ?a ?b { ?a a owl:Class . ?b a owl:Class . %s }""";

    private Queries() {}

    static List<Result> lexicalise(Workspace workspace) throws IOException {
        return workspace.reading(data -> {
            DatasetGraph dataset = LexFunctions.attach(data);
            List<Node> properties = Lexicon.of(data.snapshot()).properties();
            List<Query> calls = properties.stream()
                    .map(each -> parse(FUNCTION, each.getURI()))
                    .toList();
            List<Query> lookUps =
                    properties.stream().map(each -> parse(GRAPH, each.getURI())).toList();
            for (int i = 0; i < properties.size(); i++) {
                if (!Set.copyOf(rows(calls.get(i), dataset)).equals(Set.copyOf(rows(lookUps.get(i), data.dataset())))) {
                    throw new VerbenaException("The function and the graph disagree about " + properties.get(i));
                }
            }
            Timing.Pair times = Timing.alternating(
                    10,
                    9,
                    round -> calls.forEach(query -> rows(query, dataset)),
                    round -> lookUps.forEach(query -> rows(query, data.dataset())));
            return List.of(new Result(
                    "`lex:lexicalise` in process, a property a query",
                    properties.size() / Timing.median(times.ours()),
                    "the same rows from the lexicon graph",
                    properties.size() / Timing.median(times.theirs()),
                    "queries/s",
                    Target.atLeast(5)));
        });
    }

    static List<Result> classPairs(Workspace workspace) throws IOException {
        Query judged = parse(CLASS_PAIRS, "?a lex:compatible ?b");
        Query plain = parse(CLASS_PAIRS, "");
        // Each opening of the store forgets what was judged before.
        List<Result> results = new ArrayList<>(workspace.reading(data -> {
            DatasetGraph dataset = LexFunctions.attach(data);
            String work = String.format(
                    Locale.ROOT,
                    "`lex:compatible` on %,d class pairs",
                    rows(plain, dataset).size());
            double first = Timing.of(() -> rows(judged, dataset));
            Timing.Pair times = Timing.alternating(2, 5, round -> rows(judged, dataset), round -> rows(plain, dataset));
            double join = Timing.median(times.theirs());
            return List.of(
                    new Result(work, Timing.median(times.ours()), "the cross join alone", join, "s", Target.atMost(3)),
                    new Result("The first time", first, "the same", join, "s", Target.NONE));
        }));
        results.add(workspace.reading(data -> timeOut(judged, LexFunctions.attach(data))));
        return results;
    }

    private static Result timeOut(Query query, DatasetGraph dataset) {
        long start = System.nanoTime();
        String work = "With a time-out, which they beat";
        try (QueryExec execution = QueryExec.dataset(dataset)
                .query(query)
                .timeout(TIME_OUT_MILLIS, TimeUnit.MILLISECONDS)
                .build()) {
            rows(execution.select());
        } catch (QueryCancelledException e) {
            work = "Stopped by a time-out";
        }
        return new Result(work, 1000 * Timing.since(start), "the time-out", TIME_OUT_MILLIS, "ms", Target.NONE);
    }

    private static Query parse(String pattern, String gap) {
        return QueryFactory.create(PREFIXES + pattern.formatted(gap));
    }

    private static List<List<Node>> rows(Query query, DatasetGraph dataset) {
        try (QueryExec execution = QueryExec.dataset(dataset).query(query).build()) {
            return rows(execution.select());
        }
    }

    private static List<List<Node>> rows(RowSet results) {
        List<List<Node>> rows = new ArrayList<>();
        results.forEachRemaining(binding -> {
            List<Node> row = new ArrayList<>(results.getResultVars().size());
            results.getResultVars().forEach(column -> row.add(binding.get(column)));
            rows.add(row);
        });
        return rows;
    }
}
