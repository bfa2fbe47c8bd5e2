package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.cli.Library.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Opens a store and restores a backup that each {@link Release} made, and then builds on them. */
@Tag("slow")
class UpgradeIT {
    private static final String RDF = Library.RDF + """
            :Emma :price 12.50 ; :copies 18446744073709551617 .
            GRAPH :shelves { :Emma :shelf [ :number 7 ] }
            """;

    /** All but the lexicon. Blank nodes have no lasting names, and format 1 printed 12.50 as 12.5. */
    private static final String DATA = """
            SELECT ?g ?s ?p ?o {
              { ?subject ?p ?object } UNION { GRAPH ?g { ?subject ?p ?object } FILTER(?g != <urn:verbena:lexicon>) }
              BIND(IF(isBlank(?subject), "blank", ?subject) AS ?s)
              BIND(IF(isBlank(?object), "blank", IF(?p = <http://example.org/price>, ?object = 12.5, ?object)) AS ?o)
            }""";

    private static final String PHRASES =
            "SELECT ?phrase { <" + Library.AUTHOR + "> <urn:verbena:lex#lexicalise> ?phrase }";

    private static final String VERDICT =
            Library.PREFIXES + "SELECT ?verdict { (:Book :author) <urn:verbena:lex#compatibility> (?score ?verdict) }";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void storesAndBackupsOpenWholeAndCanBeBuiltOn(Release release) throws IOException {
        Path store = folder.resolve("store");
        Path archive = folder.resolve("store.zip");
        Path rdf = write(folder.resolve("library.trig"), RDF);
        Path text = write(folder.resolve("reviews.txt"), "Jane Austen dashed off Emma.\n".repeat(3));
        Path curation = write(folder.resolve("curation.tsv"), Library.AUTHOR + "\tpen\tinverse\t1\n");
        release.run("build", store, rdf, "--text", text).succeeded();
        release.run("import", store, curation).succeeded();
        release.run("backup", store, archive).succeeded();
        List<String> data = rows(release.run("query", store, DATA));
        List<String> phrases = rows(release.run("query", store, PHRASES));
        assertThat(phrases).anyMatch(phrase -> phrase.contains("pen")).hasSizeGreaterThan(2);
        Files.delete(text);
        Path away = Files.move(rdf, folder.resolve("away"));

        Path restored = folder.resolve("restored");
        assertThat(Cli.run("restore", archive, restored).succeeded().err())
                .contains("learns what it lacks")
                .doesNotContain("needs a build");
        for (Path each : List.of(store, restored)) {
            assertThat(rows(Cli.run("query", each, DATA))).isEqualTo(data);
            assertThat(rows(Cli.run("query", each, PHRASES))).isEqualTo(phrases);
            assertThat(Cli.run("query", each, VERDICT).succeeded().out()).contains("true");
            assertThat(each.resolve("format")).hasContent(Integer.toString(release.format()));
            Cli.run("build", each).failedWith("reviews.txt is missing", "--forget");
        }
        Files.move(away, rdf);

        StoreState released = StoreState.of(store);
        Cli.run("build", store, "--forget", text).succeeded();
        assertThat(StoreState.of(store).data()).isEqualTo(released.data());
        release.run("query", store, PHRASES).failedWith("too new");

        write(rdf, RDF.replace(":days 14", ":days 21").replace("12.50", "13.00"));
        assertThat(Cli.run("build", store).succeeded().err()).contains("Added 3 statements and removed 3");
        assertThat(Cli.run("build", restored, "--forget", text, "--reload")
                        .succeeded()
                        .err())
                .contains("--reload will drop");
        for (Path each : List.of(store, restored)) {
            StoreState state = StoreState.of(each);
            assertThat(state.data()).hasSameSizeAs(released.data());
            assertThat(state.data().stream()
                            .filter(quad -> quad.getObject().isLiteral())
                            .map(quad -> quad.getObject().getLiteralLexicalForm()))
                    .contains("21", "13.00", "18446744073709551617")
                    .doesNotContain("14", "12.50", "12.5");
            assertThat(state.curation()).isEqualTo(released.curation()).isNotEmpty();
        }
    }

    private static List<String> rows(Cli.Result query) {
        return query.succeeded().out().lines().sorted().toList();
    }
}
