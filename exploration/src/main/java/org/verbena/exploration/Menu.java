package org.verbena.exploration;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.text.Labels;
import org.verbena.exploration.reasoning.InferredHierarchy;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.sparql.QueryRunner;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.exploration.tree.TreeJson;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** What can be done next at one node, as JSON: each choice with a label and the operation that makes it. */
final class Menu {
    private static final Duration VALUE_SEARCH = Duration.ofSeconds(3);

    private final Snapshot snapshot;
    private final Editor editor;
    private final QueryVocabulary vocabulary;
    private final InferredHierarchy taxonomy;
    private final QueryWording words;
    private final QueryTree tree;
    private final Position position;
    private final List<Node> concepts;
    private final Selection selection;
    private final JsonObject totals = new JsonObject();

    /** Which of the choices are wanted. Case and accents do not matter. */
    record Selection(String search, int limit) {
        Selection {
            search = folded(search.strip());
        }

        boolean matches(String label) {
            return search.isEmpty() || folded(label).contains(search);
        }

        private static String folded(String text) {
            return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
        }
    }

    Menu(Snapshot snapshot, Editor editor, QueryTree tree, int node, Selection selection) {
        this.snapshot = snapshot;
        this.editor = editor;
        this.vocabulary = editor.vocabulary();
        this.taxonomy = vocabulary.taxonomy();
        this.words = QueryWording.of(snapshot);
        this.tree = tree;
        this.position = tree.at(node);
        this.concepts = taxonomy.mostSpecific(position.node().concepts());
        this.selection = selection;
    }

    void addSuggestions(Focus focus, JsonObject response) {
        int node = position.number();
        Function<Suggestion, String> concept = each -> words.concept(each.term());
        Node subject = concepts.isEmpty() ? null : concepts.get(0);
        boolean roomForConcept = position.node().concepts().size() < QueryTree.MAX_CONCEPTS;
        boolean roomForRelation = position.depth() < QueryTree.MAX_DEPTH && tree.size() < QueryTree.MAX_NODES;
        response.add(
                "concepts",
                list(
                        "concepts",
                        roomForConcept ? focus.concepts() : List.of(),
                        concept,
                        each -> choice(concept.apply(each), new Operation.AddConcept(node, each.term()))));
        response.add(
                "relations",
                list(
                        "relations",
                        roomForRelation ? focus.relations() : List.of(),
                        each -> relation(null, each),
                        each -> choice(
                                relation(subject, each), new Operation.AddRelation(node, each.term(), each.range()))));
        response.add("substitutes", list("substitutes", substitutes(focus), concept, this::substitute));
        response.add("totals", totals);
    }

    JsonArray edits() {
        JsonArray edits = new JsonArray();
        int node = position.number();
        for (Node concept : concepts) {
            String name = "“" + words.concept(concept) + "”";
            Operation delete = new Operation.Delete(node, concept);
            Operation weaken = new Operation.Weaken(node, concept);
            edits.add(choice("Delete " + name, delete));
            QueryTree weakened = editor.apply(tree, weaken);
            if (!weakened.equals(tree) && !weakened.equals(editor.apply(tree, delete))) {
                edits.add(choice("Weaken " + name, weaken));
            }
        }
        if (position.node().value() != null) {
            edits.add(choice("Allow any value", new Operation.Weaken(node, null)));
        }
        if (node > 0) {
            edits.add(choice("Delete this relation", new Operation.Delete(node, null)));
        }
        return edits;
    }

    /** Values with which the query has answers; for a node that is fixed already, the others that it could be. */
    void addValues(JsonObject response) {
        JsonArray values = new JsonArray();
        response.add("values", values);
        response.addProperty("valuesComplete", true);
        if (position.number() == 0) {
            return;
        }
        QueryTree open = position.node().value() == null ? tree : tree.replace(position.number(), QueryTree.SOMETHING);
        QueryRunner.Found found = new QueryRunner(snapshot.dataset(), vocabulary)
                .find(
                        open,
                        position.number(),
                        value -> label(value).filter(selection::matches).isPresent(),
                        selection.limit() * 10L,
                        VALUE_SEARCH);
        // The shortest label that holds the search is the likeliest to be meant.
        found.values().stream()
                .sorted(Comparator.comparing(value -> selection.search().isEmpty()
                        ? 0
                        : label(value).orElseThrow().length()))
                .limit(selection.limit())
                .forEach(value ->
                        values.add(choice(label(value).orElseThrow(), new Operation.Fix(position.number(), value))));
        response.addProperty("valuesComplete", found.complete());
    }

    private Optional<String> label(Node value) {
        return value.isURI() || value.isLiteral() ? Labels.of(Ontology.of(snapshot), value) : Optional.empty();
    }

    /** More general concepts, nearest first, then the more specific and the compatible ones by score. */
    private List<Suggestion> substitutes(Focus focus) {
        Stream<Suggestion> general = vocabulary.concepts().stream()
                .filter(concept -> generalised(concept) != null)
                .sorted(Comparator.comparingInt(
                        concept -> -taxonomy.ancestors(concept).size()))
                .map(concept -> new Suggestion(concept, null, 1, true, null));
        Stream<Suggestion> others = vocabulary.concepts().stream()
                .filter(concept -> concepts.stream().noneMatch(each -> taxonomy.implies(each, concept)))
                .filter(focus::admits)
                .map(focus::concept);
        return Stream.concat(general, focus.ranked(others).stream()).toList();
    }

    private JsonObject substitute(Suggestion suggestion) {
        Node by = suggestion.term();
        Node generalised = generalised(by);
        Node specialised = concepts.stream()
                .filter(each -> taxonomy.implies(by, each))
                .findFirst()
                .orElse(null);
        JsonObject json = choice(
                words.concept(by),
                new Operation.Substitute(position.number(), generalised != null ? generalised : specialised, by));
        json.addProperty(
                "kind",
                generalised != null
                        ? "general"
                        : specialised != null || concepts.isEmpty() ? "specific" : "compatible");
        return json;
    }

    /** The node's concept that this one is strictly above. */
    private @Nullable Node generalised(Node concept) {
        return concepts.stream()
                .filter(each -> taxonomy.implies(each, concept) && !taxonomy.implies(concept, each))
                .findFirst()
                .orElse(null);
    }

    private String relation(@Nullable Node subject, Suggestion suggestion) {
        QueryTree target = QueryTree.of(Stream.ofNullable(suggestion.range()).toList());
        return words.relation(subject, new Edge(suggestion.term(), target), taxonomy);
    }

    /** @param searched the text to search; for a relation its general wording, as that for one class is slow to find */
    private JsonArray list(
            String name,
            List<Suggestion> suggestions,
            Function<Suggestion, String> searched,
            Function<Suggestion, JsonObject> choice) {
        JsonArray list = new JsonArray();
        JsonObject total = new JsonObject();
        for (boolean fits : List.of(true, false)) {
            List<Suggestion> matching = suggestions.stream()
                    .filter(each -> each.fits() == fits)
                    .filter(each -> selection.search().isEmpty()
                            || selection.matches(
                                    Ontology.of(snapshot).name(each.term()).orElse(""))
                            || selection.matches(searched.apply(each)))
                    .toList();
            total.addProperty(fits ? "fitting" : "filteredOut", matching.size());
            matching.stream().limit(selection.limit()).forEach(each -> list.add(describe(each, choice.apply(each))));
        }
        totals.add(name, total);
        return list;
    }

    private JsonObject describe(Suggestion suggestion, JsonObject json) {
        TreeJson.addIri(json, "term", suggestion.term());
        TreeJson.addIri(json, "range", suggestion.range());
        json.addProperty("name", words.nameOrCode(suggestion.term()));
        json.addProperty("score", suggestion.score());
        json.addProperty("fits", suggestion.fits());
        json.addProperty("inData", vocabulary.use().count(suggestion.term()) > 0);
        if (suggestion.reason() != null) {
            json.addProperty("reason", suggestion.reason().name().toLowerCase(Locale.ROOT));
        }
        return json;
    }

    private static JsonObject choice(String label, Operation operation) {
        JsonObject json = new JsonObject();
        json.addProperty("label", label);
        json.add("operation", TreeJson.write(operation));
        return json;
    }
}
