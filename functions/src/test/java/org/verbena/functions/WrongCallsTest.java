package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.functions.call.WrongCall;
import org.verbena.store.LexTerm;
import org.verbena.store.dataset.LexicalData;

/** A wrong call is refused with its cause, wherever it stands. */
class WrongCallsTest {
    private static final String WRONG = "(ex:spouse 0) lex:lexicalise ?x";

    private static DatasetGraph dataset;

    @BeforeAll
    static void attach(@TempDir Path models) {
        dataset = TinyDataset.withFunctions(models);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            () lex:lexicalise ?x                                     => 1 to 7 arguments, not 0
            ex:spouse lex:lexicalise (?a ?b ?c ?d ?e ?f ?g)         => at most 6 results
            "épouse" lex:lexicalise ?x                               => must be an IRI, not "épouse"
            (ex:spouse -2) lex:lexicalise ?x                        => the limit must be a whole number from 1
            (?p 2.5) lex:lexicalise ?x                               => the limit must be a whole number from 1
            (?p 5 ex:Person) lex:lexicalise ?x                      => is out of place
            (?p "rank:best") lex:lexicalise ?x                       => none of rank:learned, rank:dot, rank:random
            (?p "model:cosine") lex:lexicalise ?x                    => there is no option "model:cosine"
            (?p "rank:dot" "rank:random") lex:lexicalise ?x          => repeats an earlier one
            ((?p 1) 1) lex:lexicalise ?x                             => cannot itself be a list
            (?p ?limit) lex:lexicalise ?x                            => ?limit must be bound first
            ?p lex:lexicalize ?x                                     => nearest function is lex:lexicalise
            ex:City lex:compatible+ ?x                              => property path
            ?text lex:interpret ?p                                   => ?text must be bound first
            VALUES ?text { "born in" UNDEF } ?text lex:interpret ?p  => ?text must be bound first
            { SELECT ?p { ?text lex:interpret ?p } }                 => : ?text must be bound first
            ?c rdfs:label ?t { SELECT * { ?t lex:interpret ?p } LIMIT 1 } => ?t must be bound first
            "" lex:interpret ?p                                      => must be a string of English words
            (ex:London ex:country) lex:verbalise ?x                => 3 to 4 arguments, not 2
            (ex:London ?p ex:England) lex:verbalise ?x             => ?p must be bound first
            ?e lex:describe ?x                                       => ?e must be bound first
            (ex:ann 0) lex:describe ?x                               => the limit must be a whole number from 1
            "Ann" lex:describe ?x                                    => the entity must be an IRI
            (ex:ann ex:spouse ex:bob) lex:paragraph ?x               => lex:paragraph is an aggregate
            { SELECT (lex:paragraph(?s, ?p) AS ?t) { ?s ?p ?o } }    => it takes 3 arguments, not 2
            { SELECT (lex:paragraph() AS ?t) { ?s ?p 0 } }           => it takes 3 arguments, not 0
            { SELECT (lex:paragraph(?s, 1, ?o) AS ?t) { ?s ?p ?o } } => the property must be an IRI
            { SELECT (lex:paragraphs(?s, ?p, ?o) AS ?t) { ?s ?p ?o } } => nearest function is lex:paragraph
            (ex:City ex:Town) lex:compatible ?b                    => one term on each side
            7 lex:compatible ?b                                      => not 7
            ex:City lex:compatibility ?score                        => 2 to 4 arguments, not 1
            (?a ?b "model:best") lex:compatibility ?score            => none of model:combined
            ?class lex:refine ?term                                  => ?class must be bound first
            ?a lex:interprete ?b                                     => nearest function is lex:interpret
            ?a lex:Verbalise ?b                                      => nearest function is lex:verbalise
            ?a lex: ?b                                               => There is no lex:.
            ?a lex:templat ?b                                        => the nearest term lex:template
            ?a ex:b/^lex:refin ?c                                    => nearest function is lex:refine
            ?a (ex:b|lex:refin)* ?c                                  => nearest function is lex:refine
            ?a !lex:refin ?c                                         => nearest function is lex:refine
            ?a !lex:refine ?c                                        => property path
            ?a ex:b ?c FILTER(lex:compatible(?a, ?c))                => Write a pattern: ?a lex:compatible ?b
            (5) lex:refine ?term                                     => a class must be an IRI
            """)
    void namesTheCause(String pattern, String cause) {
        assertRefused("SELECT * { " + pattern + " }", cause);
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
        assertRefused(query.formatted(WRONG), "the limit must be");
        assertRefused(query.formatted("?x lex:compatable ?y"), "nearest function is lex:compatible");
    }

    @Test
    void aMisspeltFunctionIsNotTakenForAnIncompatiblePair() {
        assertRefused(
                TinyDataset.resource("misspelt-function.rq"),
                "There is no lex:compatable. The nearest function is lex:compatible (");
    }

    @ParameterizedTest
    @EnumSource(LexTerm.class)
    void aTermOfTheVocabularyIsAPredicateLikeAnyOther(LexTerm term) {
        assertThat(TinyDataset.rows(
                        dataset,
                        "SELECT * { GRAPH ?g { ?s <%s> ?o } }"
                                .formatted(term.node().getURI())))
                .hasSize(term == LexTerm.GENERATION ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT { ex:a ex:b 1 } WHERE { FILTER NOT EXISTS { " + WRONG + " } }",
                "DELETE { ?a ?b ?c } WHERE { ?a ?b ?c FILTER NOT EXISTS { ?a lex:compatable ?b } }",
                "DELETE WHERE { GRAPH ?g { ?a lex:verdikt ?b } }",
                "WITH ex:first DELETE { ?a ?b ?c } USING ex:second WHERE { ?a lex:compatable ?b }"
            })
    void undoesTheWholeUpdate(String operation) {
        assertThatThrownBy(() -> TimeoutsTest.update(dataset, "INSERT DATA { ex:a ex:b ex:c } ; " + operation))
                .isInstanceOf(WrongCall.class);
        assertThat(TinyDataset.rows(dataset, "SELECT * { ex:a ?p ?o }")).isEmpty();
    }

    @Test
    void textsAndListsHaveLimits() {
        assertRefused("ASK { '" + "word ".repeat(201) + "' lex:interpret ?p }", "at most 1000 characters");
        assertRefused("ASK { (" + "ex:City ".repeat(17) + ") lex:refine ?term }", "at most 16 classes");
    }

    @Test
    void aDatasetThatWasNeverBuiltSaysSo(@TempDir Path models) {
        DatasetGraph unbuilt = LexFunctions.attach(new LexicalData(TinyDataset.plain(), models));

        assertThatThrownBy(() -> TinyDataset.rows(unbuilt, "SELECT * { ?a lex:compatible ?b }"))
                .isInstanceOf(WrongCall.class)
                .hasMessageContaining("no models");
    }

    private static void assertRefused(String text, String cause) {
        Query query = QueryFactory.create(TinyDataset.PREFIXES + text);
        assertThatThrownBy(() -> dataset.executeRead(() -> {
                    try (QueryExec execution =
                            QueryExec.dataset(dataset).query(query).build()) {
                        switch (query.queryType()) {
                            case ASK -> execution.ask();
                            case CONSTRUCT -> execution.construct();
                            case DESCRIBE -> execution.describe();
                            default -> execution.select();
                        }
                    }
                }))
                .isInstanceOf(WrongCall.class)
                .hasMessageContaining(cause);
    }
}
