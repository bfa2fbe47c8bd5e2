package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.jena.atlas.io.IO;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.SysRIOT;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.writer.WriterStreamRDFBlocks;
import org.apache.jena.riot.writer.WriterStreamRDFPlain;
import org.apache.jena.sparql.util.Context;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;

/** Writes the lexicon out. The same lexicon always gives the same bytes. */
public final class LexiconDump {
    private LexiconDump() {}

    /**
     * Called inside a transaction. The stream is flushed and left open.
     *
     * @param top the best so many phrases of each property, in place of those that the lexicon graph holds
     */
    public static void write(
            Snapshot snapshot, Dialect dialect, Format format, OptionalInt top, Fits fits, OutputStream out) {
        if (top.orElse(1) < 1) {
            throw new VerbenaException("The number of phrases for each property must be at least 1.");
        }
        PhraseRequest request =
                (top.isPresent() ? PhraseRequest.best(top.getAsInt()) : PhraseRequest.DEFAULT).with(fits);
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        try {
            switch (format) {
                case TTL -> writeRdf(snapshot, dialect, request, turtle(text));
                case NT -> writeRdf(snapshot, dialect, request, new WriterStreamRDFPlain(IO.wrap(text)));
                case JSONLD -> {
                    writeRdf(snapshot, dialect, request, new JsonLdBatches(text, dialect.prefixes()));
                    text.write('\n');
                }
                case RDFXML -> writeRdfXml(snapshot, dialect, request, out);
                case TSV -> TableDump.writeTsv(Lexicon.of(snapshot), request, text);
                case CSV -> TableDump.writeCsv(Lexicon.of(snapshot), request, text);
            }
            text.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeRdf(Snapshot snapshot, Dialect dialect, PhraseRequest request, StreamRDF stream) {
        stream.start();
        stream.prefix("", LemonIris.of(snapshot).base());
        dialect.prefixes().forEach(stream::prefix);
        Consumer<Triple> out = triple -> stream.triple(
                Triple.create(triple.getSubject(), triple.getPredicate(), StrictIris.mended(triple.getObject())));
        new LexiconTriples(snapshot, dialect, request, out).writeAll(Progress.SILENT);
        stream.finish();
    }

    /** Jena writes RDF/XML only from a whole graph. */
    private static void writeRdfXml(Snapshot snapshot, Dialect dialect, PhraseRequest request, OutputStream out) {
        Graph graph = GraphMemFactory.createDefaultGraphSameTerm();
        writeRdf(snapshot, dialect, request, StreamRDFLib.graph(graph));
        // No predicate is under the lexicon's base, so it needs no namespace.
        graph.getPrefixMapping().removeNsPrefix("");
        // One IRI of the user's that StrictIris cannot mend must not stop the dump.
        Map<String, Object> settings = Map.of("allowBadURIs", "true", "showXmlDeclaration", "true");
        RDFWriter.source(graph)
                .format(RDFFormat.RDFXML_PLAIN)
                .set(SysRIOT.sysRdfWriterProperties, settings)
                .output(out);
    }

    /** With {@code @prefix}, since the tools that read lemon predate {@code PREFIX}. */
    private static StreamRDF turtle(Writer text) {
        return new WriterStreamRDFBlocks(text, new Context().set(RIOT.symTurtleDirectiveStyle, "at"));
    }
}
