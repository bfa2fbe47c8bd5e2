package org.verbena.store.tdb;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.jena.dboe.base.record.RecordFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.params.StoreParams;
import org.apache.jena.tdb2.store.NodeId;
import org.verbena.store.Folders;
import org.verbena.store.Progress;

/** Writes TDB2's files for a set of statements by sorting them in memory, as Jena's xloader does on disk. */
final class PackedIndexes implements Closeable {
    private static final int BATCH = 4096;
    private static final StoreParams LAYOUT = StoreParams.getDftStoreParams();

    private final Path folder;
    private final NodeFile nodes;
    private final Rows triples = new Rows(3);
    private final Rows quads = new Rows(4);
    private List<Quad> batch = new ArrayList<>(BATCH);
    private CompletableFuture<Void> storing = CompletableFuture.completedFuture(null);
    private long heapBytes;

    PackedIndexes(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.nodes = new NodeFile(folder);
    }

    /** Terms are hashed and stored on a second thread, a batch behind the parser. */
    void add(Quad quad) {
        batch.add(quad);
        if (batch.size() == BATCH) {
            storing.join();
            heapBytes = nodes.bytes() + triples.bytes() + quads.bytes();
            List<Quad> full = batch;
            batch = new ArrayList<>(BATCH);
            storing = CompletableFuture.runAsync(() -> full.forEach(this::store));
        }
    }

    private void store(Quad quad) {
        long subject = nodes.id(quad.getSubject());
        long predicate = nodes.id(quad.getPredicate());
        long object = nodes.id(quad.getObject());
        if (quad.isDefaultGraph()) {
            triples.add(subject, predicate, object);
        } else {
            quads.add(nodes.id(quad.getGraph()), subject, predicate, object);
        }
    }

    long heapBytes() {
        return heapBytes;
    }

    void write(Progress progress) throws IOException {
        storing.join();
        batch.forEach(this::store);
        nodes.close();
        int indexes = 1 + LAYOUT.getTripleIndexes().length + LAYOUT.getQuadIndexes().length;
        try (Progress.Stage stage = progress.stage("Indexing RDF", indexes)) {
            storing = CompletableFuture.runAsync(nodes::writeIndex);
            write(triples, LAYOUT.getPrimaryIndexTriples(), LAYOUT.getTripleIndexes(), stage);
            write(quads, LAYOUT.getPrimaryIndexQuads(), LAYOUT.getQuadIndexes(), stage);
            storing.join();
            stage.advance(1);
        }
        Folders.list(folder).forEach(Folders::sync);
    }

    @Override
    public void close() throws IOException {
        storing.exceptionally(reportedAlready -> null).join();
        nodes.close();
    }

    private void write(Rows rows, String columns, String[] indexes, Progress.Stage stage) {
        RecordFactory layout = new RecordFactory(columns.length() * NodeId.SIZE, 0);
        for (String index : indexes) {
            rows.writeIndex(
                    folder, index, layout, index.chars().map(columns::indexOf).toArray());
            stage.advance(1);
        }
    }
}
