package org.verbena.core.lemon;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.system.StreamRDFBase;

/**
 * Has Jena write triples without blank nodes as JSON-LD, a batch at a time, and joins the batches into one document.
 * Given the whole graph, Jena's writer takes time that grows with the square of the number of entries.
 */
final class JsonLdBatches extends StreamRDFBase {
    private static final int BATCH_SIZE = 1000;
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final JsonWriter json;
    private final Map<String, String> prefixes;
    private Graph batch = GraphMemFactory.createDefaultGraphSameTerm();

    JsonLdBatches(Writer text, Map<String, String> prefixes) {
        this.json = new JsonWriter(text);
        this.prefixes = prefixes;
        json.setIndent(" ");
    }

    @Override
    public void start() {
        try {
            GSON.toJson(GSON.toJsonTree(prefixes), json.beginObject().name("@context"));
            json.name("@graph").beginArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void triple(Triple triple) {
        if (batch.size() == BATCH_SIZE) {
            writeBatch();
        }
        batch.add(triple);
    }

    @Override
    public void finish() {
        writeBatch();
        try {
            json.endArray().endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeBatch() {
        batch.getPrefixMapping().setNsPrefixes(prefixes);
        String text = RDFWriter.source(batch).format(RDFFormat.JSONLD11_PRETTY).asString();
        JsonObject document = GSON.fromJson(text, JsonObject.class);
        document.remove("@context");
        // A document about one resource has no @graph.
        Iterable<JsonElement> nodes = document.has("@graph") ? document.getAsJsonArray("@graph") : List.of(document);
        try {
            for (JsonElement node : nodes) {
                GSON.getAdapter(JsonElement.class).write(json, node);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        batch = GraphMemFactory.createDefaultGraphSameTerm();
    }
}
