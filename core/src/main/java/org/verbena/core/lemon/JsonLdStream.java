package org.verbena.core.lemon;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;

/** Writes triples without blank nodes as JSON-LD, with the context inside the document. */
final class JsonLdStream extends NodeStream {
    private final Writer text;
    private final JsonWriter json;

    JsonLdStream(Writer text, Map<String, String> prefixes) {
        super(prefixes);
        this.text = text;
        this.json = new JsonWriter(text);
        json.setIndent(" ");
    }

    @Override
    void writeStart() throws IOException {
        json.beginObject().name("@context").beginObject();
        for (Map.Entry<String, String> prefix : prefixes.entrySet()) {
            json.name(prefix.getKey()).value(prefix.getValue());
        }
        json.endObject().name("@graph").beginArray();
    }

    @Override
    void writeNode(Node subject, List<Triple> triples) throws IOException {
        Map<Node, List<Triple>> byPredicate = triples.stream()
                .collect(Collectors.groupingBy(Triple::getPredicate, LinkedHashMap::new, Collectors.toList()));
        json.beginObject().name("@id").value(subject.getURI());
        for (Map.Entry<Node, List<Triple>> values : byPredicate.entrySet()) {
            boolean types = values.getKey().equals(RDF.Nodes.type);
            boolean several = values.getValue().size() > 1;
            json.name(types ? "@type" : abbreviated(values.getKey().getURI()));
            if (several) {
                json.beginArray();
            }
            for (Triple triple : values.getValue()) {
                if (types) {
                    json.value(abbreviated(triple.getObject().getURI()));
                } else {
                    writeValue(triple.getObject());
                }
            }
            if (several) {
                json.endArray();
            }
        }
        json.endObject();
    }

    @Override
    void writeEnd() throws IOException {
        json.endArray().endObject();
        text.write('\n');
    }

    private void writeValue(Node value) throws IOException {
        json.beginObject();
        if (value.isURI()) {
            json.name("@id").value(value.getURI());
        } else {
            json.name("@value").value(value.getLiteralLexicalForm());
            if (!value.getLiteralLanguage().isEmpty()) {
                json.name("@language").value(value.getLiteralLanguage());
            } else if (!XSDDatatype.XSDstring.equals(value.getLiteralDatatype())) {
                json.name("@type").value(abbreviated(value.getLiteralDatatypeURI()));
            }
        }
        json.endObject();
    }
}
