package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.QueryExecBuilder;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;

/** Asks a dataset or a test's own server. */
final class Sparql {
    static final String PREFIXES = """
            PREFIX lex: <urn:verbena:lex#>
            PREFIX ex: <http://example.org/>
            PREFIX dbo: <http://dbpedia.org/ontology/>
            PREFIX dbr: <http://dbpedia.org/resource/>
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Sparql() {}

    /** A line for each row, in order, such as {@code p=<...> t="born in"@en}. */
    static List<String> rows(QueryExecBuilder builder, String query) {
        try (QueryExec execution = builder.query(PREFIXES + query).build()) {
            RowSet rows = execution.select();
            return rows.stream()
                    .map(row -> rows.getResultVars().stream()
                            .filter(row::contains)
                            .map(name -> name.getVarName() + "=" + NodeFmtLib.strNT(row.get(name)))
                            .collect(Collectors.joining(" ")))
                    .toList();
        }
    }

    static List<String> rows(DatasetGraph dataset, String query) {
        return dataset.calculateRead(() -> rows(QueryExec.dataset(dataset), query));
    }

    static List<String> rows(URI endpoint, String query) {
        return rows(QueryExecHTTP.service(endpoint.toString()).httpClient(CLIENT), query);
    }

    static HttpRequest.Builder query(URI endpoint, String query) {
        return form(endpoint, "query", query);
    }

    static HttpRequest.Builder update(URI endpoint, String update) {
        return form(endpoint, "update", update);
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return CLIENT.send(request.build(), BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static HttpRequest.Builder form(URI endpoint, String field, String text) {
        return HttpRequest.newBuilder(endpoint)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString(field + "=" + URLEncoder.encode(PREFIXES + text, UTF_8)));
    }
}
