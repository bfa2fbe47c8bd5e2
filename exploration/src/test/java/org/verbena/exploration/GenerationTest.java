package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.verbena.exploration.generation.GenerationOptions;
import org.verbena.exploration.generation.QueryGenerator;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.TreeJson;

class GenerationTest {
    private static final World CARS = OperationsTest.CARS;

    @Test
    void queriesAreDistinctSatisfiableAndRepeatable() throws IOException {
        List<JsonObject> queries = generate(CARS, 25, 3, 7, false);
        assertThat(queries).hasSize(25).isEqualTo(generate(CARS, 25, 3, 7, false));
        assertThat(queries).isNotEqualTo(generate(CARS, 25, 3, 8, false));
        assertThat(queries).extracting(query -> query.get("text")).doesNotHaveDuplicates();
        assertThat(queries).extracting(query -> query.get("tree")).doesNotHaveDuplicates();
        for (JsonObject query : queries) {
            QueryTree tree = TreeJson.readTree(query.get("tree"));
            assertThat(CARS.isSatisfiable(tree)).isTrue();
            assertThat(tree.size()).isLessThanOrEqualTo(4);
            assertThat(query.get("text").getAsString()).isEqualTo(CARS.text(tree));
        }
    }

    @Test
    void clumsyQueriesComeLast() throws IOException {
        World world = World.of("""
                :Cat owl:disjointWith :Mouse . :chases rdfs:domain :Cat ; rdfs:range :Mouse ; owl:inverseOf :flees .
                :eats rdfs:domain :Cat ; rdfs:range :Mouse . :fears rdfs:domain :Mouse ; rdfs:range :Cat .
                :flees rdfs:domain :Mouse ; rdfs:range :Cat .
                """, "chases: chases", "flees: flees", "eats: eats", "fears: fears");
        String roundTrip = "chases a mouse that flees";
        assertThat(generate(world, 8, 2, 1, false))
                .noneMatch(query -> query.toString().contains(roundTrip));
        assertThat(generate(world, 100, 2, 1, false))
                .anyMatch(query -> query.toString().contains(roundTrip));
    }

    @Test
    void ifTooFewExistAllOfThemAreWritten() throws IOException {
        World world = World.of(
                ":Cat owl:disjointWith :Mouse . :chases rdfs:domain :Cat ; rdfs:range :Mouse . :Q7 a owl:Class .",
                "chases: chases");
        assertThat(generate(world, 100, 5, 1, false))
                .extracting(query -> query.get("text").getAsString())
                .containsExactlyInAnyOrder(
                        "I am looking for a cat.",
                        "I am looking for a mouse.",
                        "I am looking for a cat that chases a mouse.");
        assertThat(generate(world, 100, 5, 1, true)).isEmpty();
        assertThat(generate(World.of(""), 1, 5, 1, false)).isEmpty();
    }

    @Test
    void withAnswersKeepsAllThatHaveOneAndNoOthers() throws IOException {
        Predicate<JsonObject> answered =
                query -> !CARS.answers(query.get("sparql").getAsString()).isEmpty();
        assertThat(generate(CARS, 1000, 2, 2, true))
                .hasSizeGreaterThan(10)
                .allMatch(answered)
                .containsAll(generate(CARS, 1000, 1, 1, false).stream()
                        .filter(answered)
                        .toList());
    }

    private static List<JsonObject> generate(World world, int count, int steps, long seed, boolean withAnswers)
            throws IOException {
        StringWriter out = new StringWriter();
        int written = QueryGenerator.write(
                world.snapshot(), new GenerationOptions(count, steps, seed, Filter.NONE, withAnswers, false), out);
        assertThat(out.toString().lines()).hasSize(written);
        return out.toString()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
