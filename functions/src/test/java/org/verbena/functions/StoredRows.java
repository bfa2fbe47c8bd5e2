package org.verbena.functions;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.graph.GraphFactory;
import org.verbena.store.dataset.UserData;

/** Each function, ours or another, as a call, and as plain triples that hold its rows. */
enum StoredRows {
    LEXICALISE("(%s 2) lex:lexicalise %s .", "", 2),
    COMPATIBLE("%s lex:compatible %s .", "", 2),
    COMPATIBILITY("(%s %s 'kind:relation') lex:compatibility ([] %s lex:axiom) .", "", 3),
    INTERPRET("(%s 2) lex:interpret %s .", StoredRows.PHRASES, 2),
    VERBALISE("(%s ex:spouse %s) lex:verbalise %s .", "?v0 rdfs:label [] . ?v1 rdfs:label [] .", 3),
    REFINE("(%s 3) lex:refine %s .", "?v0 a owl:Class .", 2),
    SEARCH("%2$s ex:search %1$s .", StoredRows.PHRASES, 2),
    SPLIT("%2$s apf:strSplit (%1$s ' ') .", StoredRows.PHRASES, 2),
    NAMESPACE("%s apf:splitIRI (%s []) .", "{ SELECT DISTINCT ?v0 { ?v0 lex:lexicalise [] } }", 2),
    MEMBER("%s list:member %s .", "[] ex:favourites ?v0 .", 2);

    private static final String PHRASES =
            "{ SELECT DISTINCT ?v0 { { (?p 2) lex:lexicalise ?v0 } UNION { ?p ex:wording ?v0 }"
                    + " UNION { GRAPH ?g { ?p ex:wording ?v0 } } } }";

    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(" + Stream.of(values()).map(Enum::name).collect(Collectors.joining("|")) + ")\\(([^)]*)\\)");

    private final String call;
    private final String everyInput;
    private final int columns;

    StoredRows(String call, String everyInput, int columns) {
        this.call = call;
        this.everyInput = everyInput;
        this.columns = columns;
    }

    static String withCalls(String pattern) {
        return RandomQueries.finished(PLACEHOLDER
                .matcher(pattern)
                .replaceAll(found -> Matcher.quoteReplacement(
                        valueOf(found.group(1)).call.formatted(terms(found).toArray()))));
    }

    static String withTriples(String pattern) {
        return RandomQueries.finished(PLACEHOLDER
                .matcher(pattern)
                .replaceAll(found ->
                        Matcher.quoteReplacement(valueOf(found.group(1)).row(terms(found)))));
    }

    /** A copy of the user's graphs, each with the rows of all functions added. Called inside a transaction. */
    static DatasetGraph beside(DatasetGraph functions) {
        Graph rows = GraphFactory.createDefaultGraph();
        for (StoredRows function : values()) {
            List<String> variables =
                    IntStream.range(0, function.columns).mapToObj(i -> "?v" + i).toList();
            String query = "CONSTRUCT { %s } { %s %s }"
                    .formatted(
                            function.row(variables), function.everyInput, function.call.formatted(variables.toArray()));
            GraphUtil.addInto(
                    rows,
                    QueryExec.dataset(functions)
                            .query(TinyDataset.PREFIXES + query)
                            .construct());
        }
        DatasetGraph copy = DatasetGraphFactory.create();
        functions.stream()
                .filter(quad -> UserData.isUsersGraph(quad.getGraph()))
                .forEach(copy::add);
        GraphUtil.addInto(copy.getDefaultGraph(), rows);
        Iter.toList(copy.listGraphNodes()).forEach(name -> GraphUtil.addInto(copy.getGraph(name), rows));
        return copy;
    }

    private String row(List<String> terms) {
        return IntStream.range(0, terms.size())
                .mapToObj(i -> "ex:" + name().toLowerCase(Locale.ROOT) + i + " " + terms.get(i))
                .collect(Collectors.joining(" ; ", "[] ", " ."));
    }

    private static List<String> terms(MatchResult placeholder) {
        return List.of(placeholder.group(2).split(" "));
    }
}
