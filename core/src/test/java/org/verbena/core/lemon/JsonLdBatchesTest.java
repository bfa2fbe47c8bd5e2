package org.verbena.core.lemon;

import static org.apache.jena.graph.NodeFactory.createURI;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.junit.jupiter.api.Test;

class JsonLdBatchesTest {
    @Test
    void theBatchesMakeOneDocument() {
        List<Triple> triples = IntStream.range(0, 1001)
                .mapToObj(i -> Triple.create(
                        createURI("http://e/s" + i % 7), createURI("http://e/p"), createURI("http://e/o" + i)))
                .toList();
        StringWriter text = new StringWriter();
        StreamRDF stream = new JsonLdBatches(text, Map.of("e", "http://e/"));
        stream.start();
        triples.forEach(stream::triple);
        stream.finish();
        assertThat(RDFParser.fromString(text.toString(), Lang.JSONLD)
                        .toGraph()
                        .find()
                        .toList())
                .containsExactlyInAnyOrderElementsOf(triples);
    }

    /** When this fails, use Jena's stream in place of the batches. */
    @Test
    void jenaCannotStreamJsonLd() {
        assertThat(StreamRDFWriter.registered(Lang.JSONLD)).isFalse();
    }
}
