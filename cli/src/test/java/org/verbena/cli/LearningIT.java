package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the pipeline learns from the demo sample, and what {@code evaluate} says of it. */
class LearningIT {
    @TempDir
    static Path folder;

    private static Path store;

    @BeforeAll
    static void copyStore() {
        store = DemoStore.copyTo(folder.resolve("store"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dbo:deathPlace           | die in,{s} died in {o}
        dbo:foundedBy            | founded by,{s} was founded by {o}
        dbo:capital              | capital of,{o} is the capital of {s}
        dbo:birthDate            | born on,{s} was born on {o}
        dbo:populationTotal      | population of,{o} is the population of {s}
        (dbo:country dbo:City)   | city in,{s} is a city in {o}
        """)
    void offersAPhraseReadyToFill(String subject, String row) {
        assertThat(rows(store, "SELECT ?phrase ?template { " + subject + " lex:lexicalise (?phrase [] [] ?template) }"))
                .contains(row);
    }

    @Test
    void learnsAPropertyThatHasNoNameAndKeepsItsNeighboursPhrasesOut() {
        StringBuilder rdf = new StringBuilder(Library.PREFIXES);
        for (int i = 0; i < 60; i++) {
            // A third never left their town, and of half of those the data lacks the birthplace.
            int born = i % 3 == 0 ? i : i + 100;
            rdf.append(
                    ":p%d :P20 :t%d ; rdfs:label 'Person%d' ; rdfs:comment 'She was born in Town%d. She died in Town%d.' .%n"
                            .formatted(i, i, i, born, i));
            rdf.append(":t%d rdfs:label 'Town%d' . :t%d rdfs:label 'Town%d' .%n".formatted(i, i, born, born));
            rdf.append(i % 6 == 0 ? "" : ":p%d :birthPlace :t%d .%n".formatted(i, born));
        }
        Path own = folder.resolve("own");
        Cli.run("build", own, Library.write(folder.resolve("own.ttl"), rdf.toString()))
                .succeeded();

        assertThat(rows(own, "SELECT ?phrase { <http://example.org/P20> lex:lexicalise ?phrase }"))
                .containsExactly("die in");
    }

    @Test
    void evaluateScoresEveryVariantAndAPeerAndListsErrors() {
        String death = "http://dbpedia.org/ontology/deathPlace\t";
        Path gold = Library.write(
                folder.resolve("gold.tsv"), death + "die in\tforward\n" + death + "be struck down within\tforward\n");
        Path peer = Library.write(folder.resolve("peer.tsv"), death + "died in\tinverse\n");

        assertThat(Cli.run("evaluate", "lexicon", store, gold, "--peer", peer, "--errors")
                        .succeeded()
                        .out())
                .contains(
                        "intersection, freq-q3-limit",
                        "name (QUELO)",
                        "found   die in",
                        "missed  be struck down within, no candidate")
                .containsPattern("Verbena, all candidates +\\S+ +\\S+ +0.500")
                .containsPattern("peer.tsv +1.0 +1.000 +0.500 +0.667 +0.000");
    }

    private static List<String> rows(Path store, String query) {
        return Cli.run("query", store, query, "--results", "csv")
                .succeeded()
                .out()
                .lines()
                .skip(1)
                .toList();
    }
}
