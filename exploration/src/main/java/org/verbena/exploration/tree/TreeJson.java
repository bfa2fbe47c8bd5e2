package org.verbena.exploration.tree;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import org.apache.jena.datatypes.BaseDatatype;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.tree.Operation.AddConcept;
import org.verbena.exploration.tree.Operation.AddRelation;
import org.verbena.exploration.tree.Operation.Delete;
import org.verbena.exploration.tree.Operation.Fix;
import org.verbena.exploration.tree.Operation.Substitute;
import org.verbena.exploration.tree.Operation.Weaken;
import org.verbena.exploration.tree.QueryTree.Edge;

/** Trees and operations to and from the JSON of docs/queries.md. */
public final class TreeJson {
    private TreeJson() {}

    public static JsonObject write(QueryTree tree) {
        JsonObject json = new JsonObject();
        if (tree.value() != null) {
            json.add("value", write(tree.value()));
            return json;
        }
        JsonArray concepts = new JsonArray();
        tree.concepts().forEach(concept -> concepts.add(concept.getURI()));
        JsonArray relations = new JsonArray();
        for (Edge edge : tree.edges()) {
            JsonObject relation = new JsonObject();
            addIri(relation, "property", edge.property());
            relation.add("target", write(edge.target()));
            relations.add(relation);
        }
        json.add("concepts", concepts);
        json.add("relations", relations);
        return json;
    }

    public static QueryTree readTree(JsonElement json) {
        return readTree(json, 0);
    }

    public static JsonObject write(Operation operation) {
        JsonObject json = new JsonObject();
        json.addProperty("node", operation.node());
        if (operation instanceof AddConcept add) {
            json.addProperty("type", "addConcept");
            addIri(json, "concept", add.concept());
        } else if (operation instanceof AddRelation add) {
            json.addProperty("type", "addRelation");
            addIri(json, "property", add.property());
            addIri(json, "range", add.range());
        } else if (operation instanceof Substitute substitute) {
            json.addProperty("type", "substitute");
            addIri(json, "concept", substitute.concept());
            addIri(json, "by", substitute.by());
        } else if (operation instanceof Delete delete) {
            json.addProperty("type", "delete");
            addIri(json, "concept", delete.concept());
        } else if (operation instanceof Weaken weaken) {
            json.addProperty("type", "weaken");
            addIri(json, "concept", weaken.concept());
        } else if (operation instanceof Fix fix) {
            json.addProperty("type", "fix");
            json.add("value", write(fix.value()));
        }
        return json;
    }

    public static Operation readOperation(JsonElement json) {
        Fields fields = new Fields("The operation", json);
        int node = fields.number("node").orElseThrow(() -> fields.missing("node"));
        Node concept = fields.iri("concept").orElse(null);
        Operation operation = switch (fields.requiredText("type")) {
            case "addConcept" -> new AddConcept(node, fields.requiredIri("concept"));
            case "addRelation" ->
                new AddRelation(
                        node,
                        fields.requiredIri("property"),
                        fields.iri("range").orElse(null));
            case "substitute" -> new Substitute(node, concept, fields.requiredIri("by"));
            case "delete" -> new Delete(node, concept);
            case "weaken" -> new Weaken(node, concept);
            case "fix" -> new Fix(node, readValue(fields.element("value").orElseThrow(() -> fields.missing("value"))));
            default -> throw fields.wrong("type", "addConcept, addRelation, substitute, delete, weaken or fix");
        };
        fields.only("type", "node", "concept", "property", "range", "by", "value");
        return operation;
    }

    /** Adds nothing for null. */
    public static void addIri(JsonObject json, String key, @Nullable Node iri) {
        if (iri != null) {
            json.addProperty(key, iri.getURI());
        }
    }

    private static QueryTree readTree(JsonElement json, int depth) {
        if (depth > QueryTree.MAX_DEPTH) {
            throw QueryTree.tooDeep();
        }
        Fields fields = new Fields("A node of the tree", json).only("concepts", "value", "relations");
        List<JsonElement> relations = fields.array("relations");
        if (relations.size() >= QueryTree.MAX_NODES) {
            throw QueryTree.tooLarge();
        }
        return new QueryTree(
                fields.iris("concepts"),
                fields.element("value").map(TreeJson::readValue).orElse(null),
                relations.stream().map(relation -> readEdge(relation, depth)).toList());
    }

    private static Edge readEdge(JsonElement json, int depth) {
        Fields fields = new Fields("A relation", json).only("property", "target");
        return new Edge(
                fields.requiredIri("property"),
                readTree(fields.element("target").orElseGet(JsonObject::new), depth + 1));
    }

    /** A value as SPARQL JSON results have it. */
    public static JsonObject write(Node value) {
        JsonObject json = new JsonObject();
        json.addProperty("type", value.isURI() ? "uri" : "literal");
        json.addProperty("value", value.isURI() ? value.getURI() : value.getLiteralLexicalForm());
        if (value.isLiteral() && !value.getLiteralLanguage().isEmpty()) {
            json.addProperty("xml:lang", value.getLiteralLanguage());
        } else if (value.isLiteral() && !value.getLiteralDatatype().equals(XSDDatatype.XSDstring)) {
            json.addProperty("datatype", value.getLiteralDatatypeURI());
        }
        return json;
    }

    private static Node readValue(JsonElement json) {
        Fields fields = new Fields("A value", json).only("type", "value", "xml:lang", "datatype");
        return switch (fields.requiredText("type")) {
            case "uri" -> fields.requiredIri("value");
            case "literal" -> readLiteral(fields);
            default -> throw fields.wrong("type", "uri or literal");
        };
    }

    private static Node readLiteral(Fields fields) {
        String text = fields.requiredText("value");
        Optional<String> language = fields.text("xml:lang");
        if (language.isPresent()) {
            if (!language.get().matches("[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8}){0,16}")) {
                throw fields.wrong("xml:lang", "a language tag");
            }
            return NodeFactory.createLiteralLang(text, language.get());
        }
        String iri = fields.text("datatype").orElse(XSDDatatype.XSDstring.getURI());
        if (!Iris.isWritable(iri)) {
            throw fields.wrong("datatype", "an absolute IRI");
        }
        // Asking the mapper for a safe type would register every IRI that a client sends.
        RDFDatatype known = TypeMapper.getInstance().getTypeByName(iri);
        return NodeFactory.createLiteralDT(text, known == null ? new BaseDatatype(iri) : known);
    }
}
