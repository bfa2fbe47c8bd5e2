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
import org.verbena.core.text.UnwordedFacts;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;
import org.verbena.store.disk.ConfiguredDataset;
import org.verbena.store.disk.Generations;
import org.verbena.store.disk.NewStore;
import org.verbena.store.disk.Store;
import org.verbena.store.loading.InputKind;
import org.verbena.store.loading.RdfLoad;
import org.verbena.store.loading.Recipe;
import org.verbena.store.model.Generation;
import org.verbena.store.model.GenerationWriter;
import org.verbena.training.learning.Learning;

/**
 * A build as its stages: load the RDF, learn a new generation of models beside the old one, publish it, and tidy up. One
 * TDB2 commit makes the new RDF, lexicon, models and recorded inputs current, so a crash or a fault leaves the old state
 * or the new.
 */
public final class Build {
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
            String id = build.update(build.planLoad());
            build.generations.keepOnly(Set.of(id));
            build.generations.compactIfWasteful(progress);
        }
    }

    /** Builds a store that is being queried. Other writers wait only while RDF is added or the lexicon published. */
    public static void run(Store store, BuildRequest request, Progress progress) {
        store.building(() -> {
            Build build = new Build(store, request, progress);
            String id = build.update(build.planLoad());
            // Queries that began before the commit still need the previous models.
            Set<String> kept = new HashSet<>(Set.of(id));
            build.previous.ifPresent(kept::add);
            build.generations.keepOnly(kept);
            build.generations.compactIfWasteful(progress);
        });
    }

    /** Builds on a TDB2 dataset of the user's own, which is theirs to compact. */
    public static void run(ConfiguredDataset configured, BuildRequest request, Progress progress) {
        try (Store store = Store.open(configured)) {
            Build build = new Build(store, request, progress);
            RdfLoad load = build.planLoad();
            if (configured.wrapped() && load.hasWork()) {
                throw new VerbenaException(
                        "In " + configured.file() + " the TDB2 dataset is inside another, such as a text"
                                + " index, which would miss the new RDF. Load the RDF through Fuseki, then build without it.");
            }
            build.generations.keepOnly(Set.of(build.update(load)));
        }
    }

    private static void create(Path folder, BuildRequest request, Progress progress) {
        NewStore.create(folder, staged -> {
            if (request.inputs().files(InputKind.RDF).isEmpty()) {
                throw new VerbenaException("There is no store at %s. To make one, name its RDF: verbena build %s RDF..."
                        .formatted(folder, folder));
            }
            Recipe recipe = NewStore.load(folder, staged, request.inputs(), progress);
            try (Store store = Store.open(staged)) {
                Build build = new Build(store, request, progress);
                build.learnThenPublish(recipe);
                build.generations.compactIfWasteful(progress);
            }
        });
    }

    private RdfLoad planLoad() {
        return generations.planLoad(request.inputs(), progress);
    }

    private String update(RdfLoad load) {
        try {
            return load.hasWork()
                    ? dataset.calculateWrite(() -> publish(learn(load.applyTo(dataset))))
                    : learnThenPublish(load.recipe());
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
        // Only --forget may empty a store. Otherwise the files are more likely wrong.
        if (!data.contains(Node.ANY, Node.ANY, Node.ANY)
                && request.inputs().forget().isEmpty()) {
            throw new VerbenaException("There are no triples to learn from. Name RDF files that hold some.");
        }
        Ontology ontology = new Ontology(data, recipe.schema());
        ontology.requireInUse(request.inputs().schema());
        noteMissingImports(ontology.missingImports());
        String fingerprint = store.database().fingerprint();
        String id = generations.start(previous, fingerprint);
        started = id;
        GenerationWriter writer = new GenerationWriter(generations.folder(id), manifest(recipe, fingerprint));
        Generation earlier = previous.flatMap(generations::open).orElse(null);
        Learning.run(ontology, request.settings(recipe), store.folder().resolve("cache"), earlier, writer, progress);
        Generation models = writer.finish();
        generations.finish(id, recipe);
        return models;
    }

    private String publish(Generation models) {
        Snapshot snapshot = new Snapshot(dataset, models);
        LexiconGraph.publish(snapshot, progress);
        UnwordedFacts.of(snapshot).summary().forEach(progress::note);
        return models.id();
    }

    private Map<String, String> manifest(Recipe recipe, String fingerprint) {
        Map<String, String> manifest = new HashMap<>(recipe.schema().asManifest());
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
            generations.deleteUnusedStatements();
        } catch (RuntimeException e) {
            fault.addSuppressed(e);
        }
    }
}
