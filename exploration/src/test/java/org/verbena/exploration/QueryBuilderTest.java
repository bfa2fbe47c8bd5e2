package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.store.VerbenaException;

class QueryBuilderTest {
    private static final World CARS = OperationsTest.CARS;
    private static final String SOLD = "{concepts: [':NewCar'], relations: [{property: ':soldBy'}]}";

    @Test
    void aQueryGrowsByPostingBackWhatWasOffered() {
        JsonObject response = choose(respond("{}"), "concepts", "a new car", 0);
        response = choose(response, "relations", "sold by a car dealer", 1);
        response = choose(response, "relations", "located in a city", 2);
        assertThat(texts(response, "values", "label")).containsExactly("London");
        response = choose(response, "values", "London", 0);
        response = choose(response, "edits", "Weaken “a new car”", 0);

        assertThat(response.get("text").getAsString())
                .isEqualTo("I am looking for a car sold by a car dealer located in London.")
                .isEqualTo(String.join("", texts(response, "parts", "text")));
        assertThat(response.getAsJsonArray("parts"))
                .contains(
                        json("{text: 'a car', node: 0, concept: ':Car'}"),
                        json("{text: 'sold by', node: 1, property: ':soldBy'}"),
                        json("{text: 'London', node: 2}"));
        assertThat(CARS.answers(response.get("sparql").getAsString())).containsExactly("mini");
    }

    @Test
    void substitutesAreMoreGeneralMoreSpecificOrCompatible() {
        JsonObject response = respond("{tree: " + SOLD + "}");
        assertThat(texts(response, "substitutes", "label")).containsExactly("a car", "a vehicle", "a coupé");
        assertThat(texts(response, "substitutes", "kind")).containsExactly("general", "general", "compatible");
        assertThat(texts(respond("{tree: {concepts: [':Car']}}"), "substitutes", "kind"))
                .containsExactly("general", "specific", "specific");
    }

    @Test
    void searchAndLimitNarrowTheLists() {
        assertThat(texts(respond("{search: 'COUPE'}"), "concepts", "label")).containsExactly("a coupé");
        JsonObject response = respond("{search: 'car', limit: 1}");
        assertThat(response.getAsJsonArray("concepts")).hasSize(1);
        assertThat(response.getAsJsonObject("totals").get("concepts")).isEqualTo(json("{fitting: 3, filteredOut: 0}"));
    }

    @Test
    void aSubstituteReplacesTheChosenConceptInItsPlace() {
        World world = World.of(":Poet a owl:Class . :Judge a owl:Class . :Baker a owl:Class .");
        for (List<String> each : List.of(
                List.of("Poet", "a baker who is also a judge"), List.of("Judge", "a poet who is also a baker"))) {
            JsonObject offered =
                    respond(world, "{tree: {concepts: [':Poet', ':Judge']}, concept: ':%s'}".formatted(each.get(0)));
            JsonElement operation = offered.getAsJsonArray("substitutes")
                    .get(0)
                    .getAsJsonObject()
                    .get("operation");
            assertThat(respond(world, "{tree: %s, operation: %s}".formatted(offered.get("tree"), operation))
                            .get("text")
                            .getAsString())
                    .endsWith(each.get(1) + ".");
        }
    }

    @Test
    void whatLeadsToAnswersComesFirstWithItsCount() {
        World world = World.of("""
                :thames a :River ; :mouth :sea ; :source :spring . :avon a :River ; :source :well, :pond .
                :a :mayor :b, :c . :d :mayor :e . :depth a owl:DatatypeProperty .
                """);
        JsonObject response = respond(world, "{tree: {concepts: [':River']}}");
        assertThat(texts(response, "relations", "name")).containsExactly("source", "mouth", "mayor", "depth");
        assertThat(texts(response, "relations", "answers")).containsExactly("2", "1", "0", "0");
        assertThat(texts(response, "relations", "answersComplete")).containsOnly("true");
        assertThat(texts(respond(world, "{}"), "concepts", "answers")).containsExactly("2");
    }

    @Test
    void whatTheQueryHasAndIdentifiersAndDeprecatedTermsAreNotOffered() {
        World world = World.of("""
                :thames a :River ; :mouth :sea ; :source :spring ; :riverId '7' ; :outlet :sea .
                :outlet owl:deprecated true . :Stream a owl:Class ; owl:deprecated true .
                """);
        JsonObject response = respond(world, "{tree: {concepts: [':River'], relations: [{property: ':mouth'}]}}");
        assertThat(texts(response, "relations", "name")).containsExactly("source");
        assertThat(response.getAsJsonArray("concepts")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "married, relations, spouse",
        "marries, relations, spouse",
        "was born, relations, birth place",
        "birth pl, relations, birth place",
        "film, concepts, movie",
        "cities, concepts, city",
        "automobile, concepts, car"
    })
    void searchGoesByMeaning(String search, String list, String name) {
        World world = World.of(
                ":Film a owl:Class ; rdfs:label 'movie' . :City a owl:Class . :Car a owl:Class .",
                "spouse: ^is the spouse of|is married to",
                "birthPlace: ^is the birth place of|was born in");
        assertThat(texts(respond(world, "{search: '" + search + "'}"), list, "name"))
                .containsExactly(name);
    }

    @Test
    void threadsShareOneReasoner() {
        JsonObject alone = respond("{tree: " + SOLD + "}");
        assertThat(IntStream.range(0, 64).parallel().mapToObj(i -> respond("{tree: " + SOLD + "}")))
                .containsOnly(alone);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {tree: []}                                               | must be a JSON object
            {tree: {concept: [':Car']}}                              | unknown key "concept"
            {tree: {concepts: ':Car'}}                               | expected an array
            {tree: {concepts: [7]}}                                  | expected a string
            {tree: {concepts: [':Car', ':City']}}                    | nothing can satisfy
            {tree: {relations: [{}]}}                                | needs "property"
            {operation: {type: 'grow', node: 0}}                     | expected addConcept
            {operation: {type: 'delete', node: 1e99}}                | a whole number
            {operation: {type: 'fix', node: 0, value: {type: 'bnode'}}} | uri or literal
            {operation: {type: 'fix', node: 0, value: {type: 'literal', value: '', 'xml:lang': 'e n'}}} | language tag
            {operation: {type: 'fix', node: 0, value: {type: 'literal', value: '', datatype: 'a:> }'}}} | absolute IRI
            {focus: 4}                                               | no node 4
            {filter: 'best'}                                         | learned, cosine or none
            """)
    void aWrongRequestSaysWhatIsWrong(String request, String message) {
        refused(request, message);
    }

    @Test
    void treesPastTheLimitsAreRefusedAndThoseAtThemAreNot() {
        assertThat(respond(deep(12)).getAsJsonObject("tree")).isNotNull();
        refused(deep(13), "at most 12 relations deep");
        assertThat(respond(wide(63)).getAsJsonArray("relations")).isEmpty();
        refused(wide(64), "at most 64 nodes");
    }

    private static String deep(int depth) {
        return "{tree: " + "{relations: [{property: ':locatedIn', target: ".repeat(depth) + "{}" + "}]}".repeat(depth)
                + "}";
    }

    private static String wide(int edges) {
        return "{tree: {relations: " + Collections.nCopies(edges, "{property: ':soldBy'}") + "}}";
    }

    private static void refused(String request, String message) {
        assertThatThrownBy(() -> respond(request))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining(message);
    }

    private static JsonObject choose(JsonObject response, String list, String label, int focus) {
        JsonElement choice =
                response.getAsJsonArray(list).get(texts(response, list, "label").indexOf(label));
        return respond("{tree: %s, operation: %s, focus: %d, values: true}"
                .formatted(response.get("tree"), choice.getAsJsonObject().get("operation"), focus));
    }

    private static List<String> texts(JsonObject response, String list, String key) {
        return response.getAsJsonArray(list).asList().stream()
                .map(each -> each.getAsJsonObject().get(key).getAsString())
                .toList();
    }

    private static JsonObject respond(String text) {
        return respond(CARS, text);
    }

    private static JsonObject respond(World world, String text) {
        JsonObject request = json(text);
        if (!request.has("filter")) {
            request.addProperty("filter", "none");
        }
        return QueryBuilder.of(world.snapshot()).respond(request);
    }

    private static JsonObject json(String lenient) {
        return JsonParser.parseString(lenient.replaceAll("':(?=\\w)", "'" + World.NS))
                .getAsJsonObject();
    }
}
