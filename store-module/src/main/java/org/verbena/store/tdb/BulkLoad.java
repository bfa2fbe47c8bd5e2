package org.verbena.store.tdb;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.dboe.sys.Names;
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
 * Jena's loaders take about three times as long: see docs/performance.md.
 */
public final class BulkLoad extends StreamRDFBase implements AutoCloseable {
    static final String FIRST_STORAGE = "Data-0001";

    private final Path folder;
    private final long heapBudget;
    private final Progress progress;
    private final Map<String, String> prefixes = new LinkedHashMap<>();
    private @Nullable PackedIndexes packing;
    private @Nullable Database database;

    private BulkLoad(Path folder, long heapBudget, Progress progress, @Nullable PackedIndexes packing) {
        this.folder = folder;
        this.heapBudget = heapBudget;
        this.progress = progress;
        this.packing = packing;
    }

    public static BulkLoad into(Path folder, Progress progress) {
        return into(folder, Runtime.getRuntime().maxMemory() / 3, progress);
    }

    static BulkLoad into(Path folder, long heapBudget, Progress progress) {
        Path storage = folder.resolve(FIRST_STORAGE);
        // Packed indexes have TDB2's default layout, which this file can change.
        boolean ownLayout =
                Stream.of(folder, storage).anyMatch(each -> Files.exists(each.resolve(Names.TDB_CONFIG_FILE)));
        try {
            return new BulkLoad(folder, heapBudget, progress, ownLayout ? null : new PackedIndexes(storage));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        writable().add(quad);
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
        }
        if (database == null) {
            database = Database.open(folder);
            database.dataset().begin(TxnType.WRITE);
        }
        return database.dataset();
    }
}
