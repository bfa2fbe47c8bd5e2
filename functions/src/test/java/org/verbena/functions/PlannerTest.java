package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.functions.TinyDataset.rows;

import java.nio.file.Path;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Examples of where a call's inputs may be bound. {@link FunctionsAsRelationsTest} tries random ones. */
class PlannerTest {
    private static DatasetGraph dataset;

    @BeforeAll
    static void attach(@TempDir Path models) {
        dataset = TinyDataset.withFunctions(models);
        MottoSearch.register();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(?p 1) lex:lexicalise ?w . ?s ex:search ?w . ?s ?q ex:City . ?x ?p ex:bob",
                "(?p 1) lex:lexicalise ?w . ?s ex:search ?w . VALUES (?s ?p) { (ex:york ex:spouse) }",
                "?w lex:interpret ?p . ?s ex:search ?w . VALUES ?w { 'married to'@en }",
                "?w lex:interpret ex:spouse . ?s ex:search ?w . ?s ex:motto ?w",
                "?w lex:interpret ex:spouse . ?w apf:strSplit ('born in,married to' ',') . ?s ex:category ex:City",
                "(?p 1) lex:lexicalise 'married to'@en . ?p apf:splitIRI ([] 'spouse') . ?s ex:category ex:City",
                "(?p 1) lex:lexicalise ?w . { ?s ex:search ?w } UNION { ?s ex:none ?w } ?s ex:category ex:City . ?x ?p ex:bob"
            })
    void anotherFunctionRunsAfterWhatBindsItsInput(String pattern) {
        assertThat(rows(dataset, "SELECT DISTINCT ?s { " + pattern + " }"))
                .containsExactly("s=<http://example.org/york>");
    }

    @Test
    void aPatternDoesNotBindAnotherFunctionsResultAheadOfIt() {
        String pattern = "(?p 1) lex:lexicalise ?w . ?name apf:concat ('B' 'ob') . ex:ann ?p ?o . ?o rdfs:label ?name";

        assertThat(rows(dataset, "SELECT ?w { " + pattern + " }")).containsExactly("w=\"married to\"@en");
    }

    @Test
    void anotherFunctionMayBindAnInputThatTheCallWouldNotRangeOver() {
        assertThat(rows(dataset, "SELECT ?a { ?a lex:compatible ex:spouse . ?a apf:strSplit ('song,poem' ',') }"))
                .containsExactly("a=\"poem\"", "a=\"song\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BIND(1 AS ?x)",
                "BIND(ex:bob AS ?o)",
                "FILTER(!BOUND(?p))",
                "OPTIONAL { ex:ann ?p ex:bob }",
                "ex:ann ?q ?o MINUS { ex:ann ?q ex:Student }",
                "SELECT ?o { ?s ex:spouse ?o } ORDER BY DESC(?o) LIMIT 1"
            })
    void aCallUnderUnionGetsItsInputsWhateverTheOtherBranchIs(String other) {
        String binding = " ex:ann ?p ?o . ?o rdfs:label 'Bob' . ";
        String union = "{ (ex:ann ?p ?o) lex:verbalise ?x } UNION { " + other + " }";

        for (String pattern : new String[] {binding + union, union + binding}) {
            assertThat(rows(dataset, "SELECT ?x { " + pattern + " }"))
                    .hasSize(2)
                    .containsOnlyOnce("x=\"Ann is married to Bob.\"@en");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OPTIONAL { %s }",
                "{ %s FILTER(BOUND(?x)) }",
                "{ { %s } UNION { BIND(2 AS ?x) } }",
                "GRAPH ex:first { %s }"
            })
    void soDoesOneUnderANestedUnion(String nesting) {
        String union = "{ (ex:ann ?p ex:bob) lex:verbalise ?x } UNION { BIND(1 AS ?x) }";

        assertThat(rows(dataset, "SELECT ?x { ex:ann ?p ex:bob . " + nesting.formatted(union) + " }"))
                .containsOnlyOnce("x=\"Ann is married to Bob.\"@en");
    }

    @Test
    void anInputThatAnOptionalLeftUnboundIsBoundInTheCallsOwnGroup() {
        assertThat(rows(dataset, """
                SELECT ?p { OPTIONAL { ex:none ex:wording ?t } { (?t 1) lex:interpret ?p . ex:ann ex:motto ?t FILTER(?p != ex:mayor) } }""")).containsExactly("p=<http://example.org/birthPlace>");
    }

    @Test
    void aJoinWithValuesMayBeClosedBeforeItsFirstRow() {
        assertThat(rows(dataset, """
                SELECT * { ?c ex:none ?d OPTIONAL { ?p lex:lexicalise ?t
                  VALUES ?p { ex:spouse ex:mayor } VALUES (?c ?d) { (ex:Student UNDEF) (UNDEF ex:City) } } }""")).isEmpty();
    }

    @Test
    void aBindInANestedOptionalDoesNotSeeTheOuterRow() {
        assertThat(rows(dataset, """
                SELECT ?p ?c { ?p rdfs:domain ex:City
                  OPTIONAL { ?c lex:compatible ex:City OPTIONAL { BIND(ex:spouse AS ?p) } } }""")).containsExactly("p=<http://example.org/mayor>");
    }

    @Test
    void aLimitUnderACallCountsForTheSubqueryAlone() {
        assertThat(rows(dataset, """
                SELECT * { ?s ex:spouse ?o { { SELECT ?p { ?p rdfs:domain ex:City } LIMIT 1 } (?p 1) lex:lexicalise ?w } }""")).hasSize(2);
    }
}
