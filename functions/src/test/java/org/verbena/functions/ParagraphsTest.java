package org.verbena.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.functions.TinyDataset.rows;

import java.nio.file.Path;
import org.apache.jena.query.QueryParseException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.UpdateExec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code lex:paragraph} as an aggregate, and {@code lex:describe}. */
class ParagraphsTest {
    private static final String TEXT = "t=\"Ann was born in York and is married to Bob.\"@en";

    private static DatasetGraph dataset;

    @BeforeAll
    static void attach(@TempDir Path models) {
        dataset = TinyDataset.withFunctions(models);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(ex:spouse ex:bob) (ex:birthPlace ex:york)",
                "(ex:birthPlace ex:york) (ex:spouse ex:bob) (ex:birthPlace ex:york)",
                "(ex:spouse UNDEF) (ex:spouse ex:bob) ('no property' ex:bob) (ex:birthPlace ex:york)"
            })
    void aGroupIsASetOfTriples(String values) {
        for (String distinct : new String[] {"", "DISTINCT"}) {
            assertThat(rows(
                            dataset,
                            "SELECT (lex:paragraph(%s ex:ann, ?p, ?o) AS ?t) { VALUES (?p ?o) { %s } }"
                                    .formatted(distinct, values)))
                    .containsExactly(TEXT);
        }
    }

    @Test
    void eachGroupHasItsText() {
        assertThat(rows(dataset, """
                SELECT (lex:paragraph(?s, IRI(STR(?p)), ?o) AS ?t) { ?s ?p ?o . ?p lex:lexicalise "married to"@en }
                GROUP BY ?s HAVING (STRLEN(lex:paragraph(?s, ?p, ?o)) > 0)"""))
                .containsExactly("t=\"Ann is married to Bob.\"@en", "t=\"Bob is married to Ann.\"@en");
    }

    @Test
    void aGroupWithNothingToSayIsUnbound() {
        assertThat(rows(dataset, "SELECT (lex:paragraph(?s, ?p, 0) AS ?t) { ?s ?p 0 }"))
                .containsExactly("");
        assertThat(rows(dataset, "SELECT (lex:paragraph(?s, ?p, 0) AS ?t) { ?s ?p 0 } GROUP BY ?s"))
                .isEmpty();
        assertThat(rows(dataset, "SELECT (lex:paragraph(ex:ann, ex:P1, ex:bob) AS ?t) {}"))
                .containsExactly("");
    }

    @Test
    void anUpdateCanStoreATextAndOtherDatasetsRefuseOne(@TempDir Path models) {
        String select =
                "SELECT (lex:paragraph(ex:ann, ?p, ?o) AS ?t) { VALUES (?p ?o) { (ex:spouse ex:bob) (ex:birthPlace ex:york) } }";
        DatasetGraph updated = TinyDataset.withFunctions(models);

        updated.executeWrite(() -> UpdateExec.dataset(updated)
                .update(TinyDataset.PREFIXES + "INSERT { ex:ann ex:text ?t } WHERE { " + select + " }")
                .execute());

        assertThat(rows(updated, "SELECT ?t { ex:ann ex:text ?t }")).containsExactly(TEXT);
        assertThatThrownBy(() -> rows(TinyDataset.plain(), select))
                .isInstanceOf(QueryParseException.class)
                .hasMessageContaining("lex:Dataset");
    }

    @Test
    void describeTakesALimitAndGivesNoRowForAnUnknownEntity() {
        assertThat(rows(dataset, "SELECT ?t { (?e 1) lex:describe ?t VALUES ?e { ex:bob ex:nobody 7 } }"))
                .containsExactly("t=\"Bob is married to Ann.\"@en");
    }
}
