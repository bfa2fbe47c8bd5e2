package org.verbena.store.dataset;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.store.Lazy;
import org.verbena.store.SchemaProperties;
import org.verbena.store.model.Generation;

/** One state of a dataset with the models that belong to it. Threads whose transactions see that state share it. */
public final class Snapshot {
    private final DatasetGraph dataset;
    private final Generation models;
    private final SchemaProperties configured;
    private final Map<Class<?>, Lazy<Object>> derived = new ConcurrentHashMap<>();

    public Snapshot(DatasetGraph dataset, Generation models) {
        this(dataset, models, SchemaProperties.NONE);
    }

    Snapshot(DatasetGraph dataset, Generation models, SchemaProperties configured) {
        this.configured = configured;
        this.dataset = dataset;
        this.models = models;
    }

    /** The whole dataset, with the lexicon and curation graphs. */
    public DatasetGraph dataset() {
        return dataset;
    }

    public Generation models() {
        return models;
    }

    /** Those that the server's configuration names, or else those that the models were built with. */
    public SchemaProperties schemaProperties() {
        return configured.or(SchemaProperties.ofManifest(models.manifest()));
    }

    /** Something worked out from this state, made once and dropped when the data changes. */
    public <T> T derived(Class<T> type, Function<Snapshot, T> making) {
        // Each type has its own lock, since making one thing may ask for another.
        return type.cast(derived.computeIfAbsent(type, each -> new Lazy<>()).get(() -> making.apply(this)));
    }
}
