package org.verbena.exploration;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Optional;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.sparql.SparqlWriter;
import org.verbena.exploration.tree.Fields;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.exploration.tree.TreeJson;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.exploration.wording.Sentence;
import org.verbena.store.dataset.Snapshot;

/** One step of building a query, from JSON to JSON. docs/queries.md describes both. */
public final class QueryBuilder {
    private static final int DEFAULT_LIMIT = 50;

    private final Snapshot snapshot;

    private QueryBuilder(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    public static QueryBuilder of(Snapshot snapshot) {
        return snapshot.derived(QueryBuilder.class, QueryBuilder::new);
    }

    public JsonObject respond(JsonObject json) {
        Fields request = new Fields("The request", json)
                .only("tree", "operation", "focus", "concept", "search", "limit", "filter", "values");
        QueryTree before = tree(request);
        Optional<Operation> operation = request.element("operation").map(TreeJson::readOperation);
        Filter filter = request.text("filter").map(Filter::named).orElse(Filter.LEARNED);
        Menu.Selection selection = new Menu.Selection(
                request.text("search").orElse(""), request.number("limit").orElse(DEFAULT_LIMIT));

        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        Editor editor = new Editor(vocabulary);
        editor.checkTerms(before);
        QueryTree tree = operation.map(each -> editor.apply(before, each)).orElseGet(() -> editor.checked(before));
        int node = request.number("focus")
                .or(() -> operation.map(each -> focusAfter(each, before)))
                .orElse(0);
        Sentence sentence = QueryWording.of(snapshot).word(tree);

        JsonObject response = new JsonObject();
        response.add("tree", TreeJson.write(tree));
        response.addProperty("focus", node);
        response.addProperty("text", sentence.text());
        response.add("parts", parts(sentence));
        response.addProperty("sparql", new SparqlWriter(snapshot, tree).select(0));
        Menu menu = new Menu(snapshot, tree, node, selection);
        menu.addSuggestions(filter, request.iri("concept").orElse(null), response);
        response.add("edits", menu.edits());
        if (request.flag("values")) {
            menu.addValues(response);
        }
        return response;
    }

    /** The SPARQL for a request's tree, without the work of suggestions. */
    public String sparql(JsonObject json) {
        QueryTree tree = tree(new Fields("The request", json));
        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        new Editor(vocabulary).checkTerms(tree);
        return new SparqlWriter(snapshot, tree).select(0);
    }

    private static QueryTree tree(Fields request) {
        return request.element("tree").map(TreeJson::readTree).orElse(QueryTree.SOMETHING);
    }

    private static int focusAfter(Operation operation, QueryTree before) {
        Position position = before.at(operation.node());
        boolean gone = operation instanceof Operation.Delete delete && delete.concept() == null;
        return gone ? Math.max(0, position.parent()) : position.number();
    }

    private static JsonArray parts(Sentence sentence) {
        JsonArray parts = new JsonArray();
        for (Sentence.Part part : sentence.parts()) {
            JsonObject json = new JsonObject();
            json.addProperty("text", part.text());
            if (part.node() != null) {
                json.addProperty("node", part.node());
            }
            TreeJson.addIri(json, "concept", part.concept());
            TreeJson.addIri(json, "property", part.property());
            parts.add(json);
        }
        return parts;
    }
}
