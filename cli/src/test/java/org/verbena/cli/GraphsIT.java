package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One store of small graphs in several conventions. The first lines of each file say what is right for it. */
class GraphsIT {
    private static final Path GRAPHS = Cli.ROOT.resolve("cli/src/test/resources/org/verbena/cli/graphs");
    private static final String WIKIBASE = "http://example.org/wikibase/";
    private static final String PREFIXES = """
            PREFIX wd: <http://www.wikidata.org/entity/>
            PREFIX e: <http://example.org/wikibase/entity/>
            PREFIX deprecated: <http://example.org/deprecated/>
            PREFIX mappings: <http://example.org/mappings/>
            PREFIX shacl: <http://example.org/shacl/>
            PREFIX skosxl: <http://example.org/skosxl/>
            """;

    @TempDir
    static Path store;

    @BeforeAll
    static void build() {
        Cli.run("build", store, GRAPHS, "--type-property", WIKIBASE + "prop/direct/P2")
                .succeeded();
        // This build must remember the first one's option, and takes a property's entity for the property.
        Cli.run("build", store, "--subclass-property", WIKIBASE + "entity/P3").succeeded();
    }

    @Test
    void wikidataNeedsNoOption() {
        assertThat(sentences("wd:Q1")).contains("Ann Lee was born in Oslo.", "Ann Lee is a human.");
    }

    @Test
    void anotherWikibaseHasTypesYearsAndIdentifiers() {
        assertThat(values("e:Q1 lex:describe ?x"))
                .singleElement()
                .asString()
                .contains("Tosca is an opera", "in 1900")
                .doesNotContain("X17");
        assertThat(values("(e:Q2 e:Q3) lex:compatibility ([] true ?x)")).containsExactly("axiom");
        assertThat(values("e:Q2 lex:refine ?x")).contains("P7").doesNotContain("P2", "P3", "P9", "Item", "Statement");
    }

    @Test
    void aMistypedPropertyIsRefused() {
        Cli.run("build", store, "--type-property", "P2").failedWith("must be a whole IRI");
        Cli.run("build", store, "--type-property", "wdt:P2").failedWith("No triple has the property <wdt:P2>");
    }

    @Test
    void shapesStandInForOwl() {
        assertThat(sentences("shacl:Marigold")).contains("Marigold is moored at Eastwick.", "Marigold is a barge.");
        assertThat(values("shacl:K1 lex:refine (shacl:p7 ?x)")).containsExactly("K2");
        assertThat(values("shacl:K1 lex:refine (shacl:skipper ?x)")).containsExactly("Sailor");
        assertThat(values("owl:Thing lex:refine ?x"))
                .contains("K1", "CanalLock")
                .doesNotContain("NodeShape", "path", "Q532");
    }

    @Test
    void skosXlLabelsNameConceptsAndBroaderKeepsItsDirection() {
        assertThat(sentences("skosxl:c1")).contains("Grain is broader than Barley.");
        assertThat(sentences("skosxl:c3")).contains("Cereal is broader than Rye.");
    }

    @Test
    void deprecatedTermsAreNotOfferedAndComeLast() {
        assertThat(values("deprecated:Vehicle lex:refine ?x"))
                .contains("Bus", "drivenBy")
                .doesNotContain("Charabanc", "K9", "coachman");
        assertThat(Cli.run("generate", store, "--count", 10).succeeded().out())
                .doesNotContain("Charabanc", "K9", "coachman");
        assertThat(values("('driven by' 2) lex:interpret ?x")).containsExactly("drivenBy", "coachman");
    }

    @Test
    void aMappingMergesNoTerms() {
        assertThat(values("(mappings:River mappings:Village) lex:compatibility ([] [] ?x)"))
                .containsExactly("model");
        assertThat(values("mappings:Place lex:refine ?x"))
                .contains("Village", "city", "district")
                .doesNotContain("Q532");
    }

    private static List<String> sentences(String subject) {
        return values("%s ?p ?o . (%1$s ?p ?o) lex:verbalise ?x".formatted(subject));
    }

    /** The texts, or the ends of the IRIs, that a pattern gives for ?x. */
    private static List<String> values(String pattern) {
        String query = PREFIXES + "SELECT (REPLACE(COALESCE(STR(?x), ''), '^(http|urn):.*[/#]', '') AS ?value) { "
                + pattern + " }";
        return Cli.run("query", store, "--results", "tsv", query)
                .succeeded()
                .out()
                .lines()
                .skip(1)
                .map(line -> line.substring(1, line.length() - 1))
                .toList();
    }
}
