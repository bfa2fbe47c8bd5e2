package org.verbena.store.tdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.TxnType;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Progress;

/**
 * Fills a new database. Statements are sorted in memory and written as packed indexes; what a third of the heap cannot
 * hold is then added in the ordinary, slower way. It is not crash-safe, so the database must be in a temporary folder.
 */
public final class BulkLoad extends StreamRDFBase implements AutoCloseable {
    static final String FIRST_STORAGE = "Data-0001";

    private final Path folder;
    private final long heapBudget;
    private final Progress progress;
    private final Map<String, String> prefixes = new LinkedHashMap<>();
    private @Nullable PackedIndexes packing;
    private @Nullable Database database;

    BulkLoad(Path folder, long heapBudget, Progress progress) {
        this.folder = folder;
        this.heapBudget = heapBudget;
        this.progress = progress;
        try {
            this.packing = new PackedIndexes(folder.resolve(FIRST_STORAGE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static BulkLoad into(Path folder, Progress progress) {
        return new BulkLoad(folder, Runtime.getRuntime().maxMemory() / 3, progress);
    }

    @Override
    public void triple(Triple triple) {
        quad(Quad.create(Quad.defaultGraphIRI, triple));
    }

    @Override
    public void quad(Quad quad) {
        if (packing != null && packing.heapBytes() <= heapBudget) {
            packing.add(quad);
            return;
        }
        if (packing != null) {
            progress.note("The RDF outgrew the heap, so the rest was loaded more slowly. JAVA_OPTS=-Xmx... raises it.");
        }
        Terms.add(writable(), quad);
    }

    @Override
    public void prefix(String prefix, String iri) {
        prefixes.putIfAbsent(prefix, iri);
    }

    public void commit() {
        DatasetGraph dataset = writable();
        dataset.prefixes().putAll(prefixes);
        dataset.commit();
        dataset.end();
    }

    @Override
    public void close() {
        if (database != null) {
            database.close();
        }
        try {
            if (packing != null) {
                packing.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DatasetGraph writable() {
        if (packing != null) {
            try {
                packing.write(progress);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            packing = null;
            database = Database.open(folder);
            database.dataset().begin(TxnType.WRITE);
        }
        return Objects.requireNonNull(database).dataset();
    }
}
