package org.verbena.store.tdb;

import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.Progress;

/** Counts the statements that pass, and moves a progress bar. */
public final class CountingStream extends StreamRDFWrapper {
    private final Progress.Stage stage;
    private long count;

    public CountingStream(StreamRDF out, Progress.Stage stage) {
        super(out);
        this.stage = stage;
    }

    public long count() {
        return count;
    }

    @Override
    public void triple(Triple triple) {
        super.triple(triple);
        count++;
        stage.advance(1);
    }

    @Override
    public void quad(Quad quad) {
        super.quad(quad);
        count++;
        stage.advance(1);
    }
}
