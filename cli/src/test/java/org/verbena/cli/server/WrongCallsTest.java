package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.ServerOptions.Permission;

/** A wrong call is HTTP 400 with its cause, wherever it stands. */
class WrongCallsTest {
    private static final String WRONG = "(dbo:spouse 0) lex:lexicalise ?x";

    private static ServedStore served;

    @BeforeAll
    static void serve(@TempDir Path folder) {
        served = ServedStore.at(DemoStore.copyTo(folder), Permission.UPDATE);
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            () lex:lexicalise ?x                                     => 1 to 6 arguments, not 0
            dbo:spouse lex:lexicalise (?a ?b ?c ?d ?e ?f)            => at most 5 results
            "épouse" lex:lexicalise ?x                               => must be an IRI, not "épouse"
            (dbo:spouse -2) lex:lexicalise ?x                        => the limit must be a whole number from 1
            (?p 2.5) lex:lexicalise ?x                               => the limit must be a whole number from 1
            (?p 5 dbo:Person) lex:lexicalise ?x                      => is out of place
            (?p "rank:best") lex:lexicalise ?x                       => none of rank:learned, rank:dot, rank:random
            (?p "model:cosine") lex:lexicalise ?x                    => there is no option "model:cosine"
            (?p "rank:dot" "rank:random") lex:lexicalise ?x          => repeats an earlier one
            ((?p 1) 1) lex:lexicalise ?x                             => cannot itself be a list
            (?p ?limit) lex:lexicalise ?x                            => ?limit must be bound first
            ?p lex:lexicalize ?x                                     => Write lex:lexicalise
            dbo:City lex:compatible+ ?x                              => property path
            ?text lex:interpret ?p                                   => ?text must be bound first
            VALUES ?text { "born in" UNDEF } ?text lex:interpret ?p  => ?text must be bound first
            { SELECT ?p { ?text lex:interpret ?p } }                 => : ?text must be bound first
            ?c rdfs:label ?t { SELECT * { ?t lex:interpret ?p } LIMIT 1 } => ?t must be bound first
            "" lex:interpret ?p                                      => must be a string of English words
            (dbr:London dbo:country) lex:verbalise ?x                => 3 to 4 arguments, not 2
            (dbr:London ?p dbr:England) lex:verbalise ?x             => ?p must be bound first
            (dbo:City dbo:Town) lex:compatible ?b                    => one term on each side
            7 lex:compatible ?b                                      => not 7
            dbo:City lex:compatibility ?score                        => 2 to 4 arguments, not 1
            (?a ?b "model:best") lex:compatibility ?score            => none of model:combined
            ?class lex:refine ?term                                  => ?class must be bound first
            (5) lex:refine ?term                                     => a class must be an IRI
            """)
    void namesTheCause(String pattern, String cause) {
        assertRefused(ask("SELECT * { " + pattern + " }"), cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * { { ?s ?p ?o } UNION { %s } }",
                "SELECT * { ?s ex:matchesNothing ?o OPTIONAL { %s } }",
                "SELECT * { ?s ?p ?o MINUS { %s } }",
                "SELECT * { ?s ?p ?o FILTER(true || NOT EXISTS { ?a ?b ?c FILTER EXISTS { %s } }) }",
                "SELECT * { ?s ?p ?o OPTIONAL { ?o ?q ?r FILTER EXISTS { %s } } }",
                "SELECT (IF(EXISTS { %s }, 1, 2) AS ?n) { ?s ?p ?o }",
                "SELECT * { ?s ?p ?o } ORDER BY (EXISTS { %s })",
                "SELECT (SUM(IF(EXISTS { %s }, 1, 0)) AS ?n) { ?s ?p ?o }",
                "SELECT ?s { ?s ?p ?o } GROUP BY ?s HAVING EXISTS { %s }",
                "SELECT * { GRAPH ex:missing { SELECT * { %s } LIMIT 0 } }",
                "ASK FROM ex:missing { %s }",
                "CONSTRUCT { ?x ?x ?x } { %s }",
                "DESCRIBE ?x { %s }"
            })
    void isFoundAnywhereInAQuery(String query) {
        assertRefused(ask(query.formatted(WRONG)), "the limit must be");
    }

    @Test
    void undoesTheWholeUpdate() {
        String update = "INSERT DATA { ex:a ex:b ex:c } ; INSERT { ex:a ex:b 1 } WHERE { FILTER NOT EXISTS { %s } }";

        assertRefused(
                Sparql.send(served.withPassword(Sparql.update(served.uri("verbena/update"), update.formatted(WRONG)))),
                "the limit must be");
        assertThat(Sparql.rows(served.endpoint(), "SELECT * { ex:a ?p ?o }")).isEmpty();
    }

    @Test
    void textsAndListsHaveLimits() {
        assertRefused(ask("ASK { '" + "word ".repeat(201) + "' lex:interpret ?p }"), "at most 1000 characters");
        assertRefused(ask("ASK { (" + "dbo:City ".repeat(17) + ") lex:refine ?term }"), "at most 16 classes");
    }

    private static HttpResponse<String> ask(String query) {
        return Sparql.send(Sparql.query(served.endpoint(), query));
    }

    private static void assertRefused(HttpResponse<String> response, String cause) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(400);
        assertThat(response.body()).contains(cause).doesNotContain("PREFIX");
    }
}
