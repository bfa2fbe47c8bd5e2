package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generation and suggestions with the learned filter, on the toy ontology of the content-selection paper. */
class GenerateCommandIT {
    private static final String FIGURE_1 = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            :Person a owl:Class . :Song a owl:Class . :Rectangular rdfs:subClassOf :Shape .
            :marriedTo a owl:ObjectProperty ; rdfs:range :Person .
            """;
    private static final String NONSENSE = "I am looking for a rectangular song married to a person.";

    @TempDir
    static Path folder;

    @BeforeAll
    static void build() throws IOException {
        Cli.run("build", store(), Files.writeString(folder.resolve("toy.ttl"), FIGURE_1))
                .succeeded();
    }

    @Test
    void rectangularSongsMarryOnlyWithoutTheFilter() {
        assertThat(texts(generate("none"))).contains(NONSENSE);
        assertThat(texts(generate("learned")))
                .contains("I am looking for a person married to a person.")
                .noneMatch(text -> text.contains("rectangular song") || text.contains("song married"));
    }

    @Test
    void refineOffersMarriageToAPersonAndNotToASong() {
        assertThat(refinements("Person")).contains("marriedTo");
        assertThat(refinements("Song")).doesNotContain("marriedTo", "Rectangular");
    }

    @Test
    void tooFewQueriesAreReportedAndRepeatable() {
        Cli.Result result = generate("learned");
        assertThat(result.err()).contains("Only " + texts(result).size() + " of the 1000");
        assertThat(result.out()).isEqualTo(generate("learned").out());
    }

    @Test
    void questionsNeedFacts() {
        Cli.Result result =
                Cli.run("generate", store(), "--count", 5, "--questions").succeeded();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("Only 0 of the 5 questions");
    }

    @Test
    void anUnknownFilterIsRefused() {
        Cli.Result result = Cli.run("generate", store(), "--count", 1, "--filter", "strict");
        assertThat(result.exit()).isNotZero();
        assertThat(result.err()).contains("learned, cosine or none");
    }

    private static Cli.Result generate(String filter) {
        return Cli.run("generate", store(), "--count", 1000, "--steps", 2, "--filter", filter)
                .succeeded();
    }

    private static String refinements(String concept) {
        String query = "SELECT ?term { <http://example.org/" + concept + "> <urn:verbena:lex#refine> ?term }";
        return Cli.run("query", store(), query, "--results", "csv").succeeded().out();
    }

    private static List<String> texts(Cli.Result result) {
        return result.out()
                .lines()
                .map(line -> JsonParser.parseString(line)
                        .getAsJsonObject()
                        .get("text")
                        .getAsString())
                .toList();
    }

    private static Path store() {
        return folder.resolve("store");
    }
}
