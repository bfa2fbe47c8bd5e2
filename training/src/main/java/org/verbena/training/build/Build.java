package org.verbena.training.build;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lemon.LexiconGraph;
import org.verbena.ontology.Ontology;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;
import org.verbena.store.disk.ConfiguredDataset;
import org.verbena.store.disk.NewStore;
import org.verbena.store.disk.Store;
import org.verbena.store.model.Generation;
import org.verbena.store.model.GenerationWriter;
import org.verbena.store.tdb.BulkLoad;
import org.verbena.store.tdb.Database;
import org.verbena.training.learning.Learning;

/**
 * Loads RDF, learns a new generation of models beside the old one, and publishes it. One TDB2 commit makes the new RDF,
 * lexicon, models and recorded inputs current, so a crash or a fault leaves the old state or the new.
 */
public final class Build {
    /** Dead blocks below this size are not worth a compaction. */
    private static final long SLACK = 4 << 20;

    private final Store store;
    private final DatasetGraph dataset;
    private final BuildRequest request;
    private final Progress progress;
    private final Generations generations;
    private final Optional<String> previous;
    private @Nullable String started;

    private Build(Store store, BuildRequest request, Progress progress) {
        this.store = store;
        this.dataset = store.dataset();
        this.request = request;
        this.progress = progress;
        this.generations = new Generations(store);
        this.previous = generations.currentId();
    }

    /** Builds the store in a folder, and makes it if there is none. */
    public static void run(Path folder, BuildRequest request, Progress progress) {
        if (!Store.exists(folder)) {
            create(folder, request, progress);
            return;
        }
        try (Store store = Store.open(folder)) {
            Build build = new Build(store, request, progress);
            String id = build.update(build.inputs());
            build.generations.keepOnly(Set.of(id));
            build.compactIfWasteful(id);
        }
    }

    /** Builds a store that is being queried. Other writers wait only while RDF is added or the lexicon published. */
    public static void run(Store store, BuildRequest request, Progress progress) {
        store.building(() -> {
            Build build = new Build(store, request, progress);
            String id = build.update(build.inputs());
            // Queries that began before the commit still need the previous models.
            Set<String> kept = new HashSet<>(Set.of(id));
            build.previous.ifPresent(kept::add);
            build.generations.keepOnly(kept);
            build.compactIfWasteful(id);
        });
    }

    /** Builds on a TDB2 dataset of the user's own, which is theirs to compact. */
    public static void run(ConfiguredDataset configured, BuildRequest request, Progress progress) {
        try (Store store = Store.open(configured)) {
            Build build = new Build(store, request, progress);
            RdfInputs inputs = build.inputs();
            if (configured.wrapped() && inputs.anyPending()) {
                throw new VerbenaException(
                        "In " + configured.file() + " the TDB2 dataset is inside another, such as a text"
                                + " index, which would miss the new RDF. Load the RDF through Fuseki, then build without it.");
            }
            build.generations.keepOnly(Set.of(build.update(inputs)));
        }
    }

    private static void create(Path folder, BuildRequest request, Progress progress) {
        NewStore.create(folder, staged -> {
            RdfInputs inputs = new RdfInputs(Recipe.EMPTY.amendedBy(request), request, folder, progress);
            if (!inputs.anyPending()) {
                throw new VerbenaException("There is no store at %s. To make one, name its RDF: verbena build %s RDF..."
                        .formatted(folder, folder));
            }
            Recipe recipe;
            try (BulkLoad load = BulkLoad.into(NewStore.databaseIn(staged), progress)) {
                recipe = inputs.loadInto(load, staged);
                load.commit();
            }
            try (Store store = Store.open(staged)) {
                Build build = new Build(store, request, progress);
                build.recordSize(build.learnThenPublish(recipe));
            }
        });
    }

    private RdfInputs inputs() {
        return new RdfInputs(generations.recipe().amendedBy(request), request, store.folder(), progress);
    }

    private String update(RdfInputs inputs) {
        try {
            return inputs.anyPending()
                    ? dataset.calculateWrite(() -> publish(learn(inputs.addTo(dataset))))
                    : learnThenPublish(inputs.recipe());
        } catch (RuntimeException | Error e) {
            discardUnpublished(e);
            throw e;
        }
    }

    private String learnThenPublish(Recipe recipe) {
        Generation models = dataset.calculateRead(() -> learn(recipe));
        return dataset.calculateWrite(() -> publish(models));
    }

    private Generation learn(Recipe recipe) {
        UserData data = new UserData(dataset);
        if (!data.contains(Node.ANY, Node.ANY, Node.ANY)) {
            throw new VerbenaException("There are no triples to learn from. Name RDF files that hold some.");
        }
        noteMissingImports(new Ontology(data).missingImports());
        String fingerprint = store.database().fingerprint();
        String id = generations.idAfter(previous, fingerprint);
        started = id;
        generations.delete(id);
        GenerationWriter writer = new GenerationWriter(generations.folder(id), manifest(recipe, fingerprint));
        Generation earlier = previous.map(generations::open).orElse(null);
        Learning.run(dataset, recipe.settings(request), store.folder().resolve("cache"), earlier, writer, progress);
        Generation models = writer.finish();
        Folders.sync(generations.folder(id));
        Folders.sync(store.data().modelsFolder());
        recipe.write(generations.recipeFile(id));
        return models;
    }

    private String publish(Generation models) {
        LexiconGraph.publish(new Snapshot(dataset, models), progress);
        return models.id();
    }

    private Map<String, String> manifest(Recipe recipe, String fingerprint) {
        Map<String, String> manifest = new HashMap<>();
        manifest.put("language", "en");
        manifest.put("seed", Long.toString(recipe.seed()));
        manifest.put("rdf", fingerprint);
        if (recipe.base() != null) {
            manifest.put("base", recipe.base());
        }
        return manifest;
    }

    private void noteMissingImports(List<String> missing) {
        if (!missing.isEmpty()) {
            progress.note("Imports are never fetched, and these were not supplied: " + String.join(", ", missing));
        }
    }

    /** What is current is asked of the database, since a commit can fail after it has taken effect. */
    private void discardUnpublished(Throwable fault) {
        try {
            if (started != null && generations.currentId().equals(previous)) {
                generations.delete(started);
            }
        } catch (RuntimeException e) {
            fault.addSuppressed(e);
        }
    }

    /** TDB2 never reuses a block, so the database is compacted each time it has doubled. */
    private void compactIfWasteful(String id) {
        Database database = store.database();
        long used = database.bytesUsed();
        long compact = generations.recipe().compactBytes();
        if (compact == 0) {
            recordSize(id);
        } else if (used > 2 * compact + SLACK) {
            try {
                database.compact(progress);
                recordSize(id);
            } catch (RuntimeException | OutOfMemoryError e) {
                // The build is published, and has not failed.
                progress.note(
                        "The database could not be compacted, which the next build tries again: " + e.getMessage());
            }
        }
    }

    private void recordSize(String id) {
        generations.recipe().withCompactBytes(store.database().bytesUsed()).write(generations.recipeFile(id));
    }
}
