package org.verbena.core.lemon;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;

/** Hands on each run of triples about one subject. Jena's own JSON-LD and RDF/XML writers need the whole graph. */
abstract class NodeStream extends StreamRDFBase {
    final Map<String, String> prefixes;
    private final List<Triple> run = new ArrayList<>();

    NodeStream(Map<String, String> prefixes) {
        this.prefixes = prefixes;
    }

    abstract void writeStart() throws IOException;

    abstract void writeNode(Node subject, List<Triple> triples) throws IOException;

    abstract void writeEnd() throws IOException;

    @Override
    public final void start() {
        try {
            writeStart();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public final void triple(Triple triple) {
        if (!run.isEmpty() && !run.get(0).getSubject().equals(triple.getSubject())) {
            endRun();
        }
        run.add(triple);
    }

    @Override
    public final void finish() {
        if (!run.isEmpty()) {
            endRun();
        }
        try {
            writeEnd();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A vocabulary term with its prefix; any other IRI as it is. */
    final String abbreviated(String iri) {
        for (Map.Entry<String, String> prefix : prefixes.entrySet()) {
            if (iri.startsWith(prefix.getValue())) {
                return prefix.getKey() + ":" + iri.substring(prefix.getValue().length());
            }
        }
        return iri;
    }

    private void endRun() {
        try {
            writeNode(run.get(0).getSubject(), run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        run.clear();
    }
}
