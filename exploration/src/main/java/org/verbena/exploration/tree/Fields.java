package org.verbena.exploration.tree;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.store.VerbenaException;

/** A JSON object from a client, read with errors that say what is wrong. A null counts as a missing key. */
public final class Fields {
    private static final int MAX_TEXT = 10_000;

    private final String name;
    private final JsonObject object;

    /** @param name what the object is, as the start of a sentence */
    public Fields(String name, JsonElement json) {
        if (!json.isJsonObject()) {
            throw new VerbenaException(name + " must be a JSON object.");
        }
        this.name = name;
        this.object = json.getAsJsonObject();
    }

    /** Refuses any other key, since a misspelt one would silently change the query. */
    public Fields only(String... keys) {
        for (String key : object.keySet()) {
            if (!List.of(keys).contains(key)) {
                throw new VerbenaException(name + " has the unknown key \"" + StringUtils.abbreviate(key, 60)
                        + "\". Its keys are: " + String.join(", ", keys) + ".");
            }
        }
        return this;
    }

    public Optional<JsonElement> element(String key) {
        return Optional.ofNullable(object.get(key)).filter(element -> !element.isJsonNull());
    }

    public Optional<String> text(String key) {
        return element(key).map(element -> text(key, element));
    }

    public Optional<Integer> number(String key) {
        return element(key)
                .map(element -> Integer.valueOf(primitive(
                                key,
                                element,
                                each -> each.isNumber() && each.getAsString().matches("\\d{1,9}"),
                                "a whole number, 0 or more")
                        .getAsString()));
    }

    public boolean flag(String key) {
        return element(key)
                .map(element -> primitive(key, element, JsonPrimitive::isBoolean, "true or false")
                        .getAsBoolean())
                .orElse(false);
    }

    public VerbenaException missing(String key) {
        return new VerbenaException(name + " needs \"" + key + "\".");
    }

    String requiredText(String key) {
        return text(key).orElseThrow(() -> missing(key));
    }

    public Optional<Node> iri(String key) {
        return text(key).map(NodeFactory::createURI);
    }

    Node requiredIri(String key) {
        return NodeFactory.createURI(requiredText(key));
    }

    List<Node> iris(String key) {
        return array(key).stream()
                .map(element -> NodeFactory.createURI(text(key, element)))
                .toList();
    }

    List<JsonElement> array(String key) {
        Optional<JsonElement> element = element(key);
        if (element.isPresent() && !element.get().isJsonArray()) {
            throw wrong(key, "an array");
        }
        return element.map(array -> array.getAsJsonArray().asList()).orElse(List.of());
    }

    VerbenaException wrong(String key, String expected) {
        return new VerbenaException(name + " has a wrong \"" + key + "\": expected " + expected + ".");
    }

    private String text(String key, JsonElement element) {
        return primitive(
                        key,
                        element,
                        each -> each.isString() && each.getAsString().length() <= MAX_TEXT,
                        "a string of at most " + MAX_TEXT + " characters")
                .getAsString();
    }

    private JsonPrimitive primitive(String key, JsonElement element, Predicate<JsonPrimitive> test, String expected) {
        if (element instanceof JsonPrimitive primitive && test.test(primitive)) {
            return primitive;
        }
        throw wrong(key, expected);
    }
}
