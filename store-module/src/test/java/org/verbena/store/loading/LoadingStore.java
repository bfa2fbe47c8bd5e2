package org.verbena.store.loading;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.exec.UpdateExec;
import org.verbena.store.Folders;
import org.verbena.store.Lex;
import org.verbena.store.Progress;
import org.verbena.store.SchemaProperties;
import org.verbena.store.dataset.UserData;
import org.verbena.store.disk.Backup;
import org.verbena.store.disk.Generations;
import org.verbena.store.disk.NewStore;
import org.verbena.store.disk.Store;
import org.verbena.store.loading.InputRequest.Mode;

/** A real store whose builds load and commit, but learn nothing. */
final class LoadingStore implements AutoCloseable, Progress {
    static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    private final List<String> notes = new ArrayList<>();
    private Store store;

    LoadingStore(Store store) {
        this.store = store;
    }

    static LoadingStore create(Path folder, Path... rdf) {
        NewStore.create(folder, staged -> {
            Recipe recipe = NewStore.load(folder, staged, InputRequest.of(Mode.DIFFERENCE, List.of(rdf)), SILENT);
            try (LoadingStore first = new LoadingStore(Store.open(staged))) {
                first.commit(() -> recipe);
            }
        });
        return new LoadingStore(Store.open(folder));
    }

    static Path write(Path file, String trig) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, PREFIXES + trig);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds, and gives the summary. */
    String build(InputRequest request) {
        notes.clear();
        RdfLoad load = new Generations(store).planLoad(request, this);
        commit(() -> load.hasWork() ? load.applyTo(dataset()) : load.recipe());
        return String.join("\n", notes);
    }

    String build(Path... rdf) {
        return build(Mode.DIFFERENCE, rdf);
    }

    String build(Mode mode, Path... rdf) {
        return build(InputRequest.of(mode, List.of(rdf)));
    }

    String forget(Path... files) {
        return build(
                new InputRequest(Map.of(), List.of(files), null, null, SchemaProperties.NONE, Mode.DIFFERENCE, false));
    }

    void update(String sparql) {
        dataset()
                .executeWrite(() ->
                        UpdateExec.dataset(dataset()).update(PREFIXES + sparql).execute());
    }

    Store store() {
        return store;
    }

    List<Quad> data() {
        return dataset()
                .calculateRead(() -> dataset().stream()
                        .filter(quad -> UserData.isUsersGraph(quad.getGraph()))
                        .toList());
    }

    /** The local name of each statement's predicate, which the tests use to tell statements apart. */
    List<String> predicates() {
        return data().stream().map(quad -> quad.getPredicate().getLocalName()).toList();
    }

    /** Goes on with a copy of the store that is restored from a backup, and deletes the original. */
    void restoreTo(Path folder) throws IOException {
        Path archive = folder.resolveSibling(folder.getFileName() + ".zip");
        try (OutputStream out = Files.newOutputStream(archive)) {
            store.backup(out);
        }
        store.close();
        Folders.delete(store.folder());
        Backup.restore(archive, folder, SILENT);
        store = Store.open(folder);
    }

    /** Takes from the recipe what format 1 did not have. {@code UpgradeIT} has stores that the release itself made. */
    void dropRecords() throws IOException {
        for (Path file : records()) {
            if (file.toString().endsWith(".json")) {
                JsonObject recipe =
                        JsonParser.parseString(Files.readString(file)).getAsJsonObject();
                recipe.remove("foreign");
                recipe.getAsJsonArray("loaded")
                        .forEach(loaded -> loaded.getAsJsonObject().remove("statements"));
                Files.writeString(file, recipe.toString());
            } else {
                Files.delete(file);
            }
        }
    }

    List<Path> records() {
        return Folders.list(store.folder().resolve(Destination.RECORDS));
    }

    @Override
    public Stage stage(String name, long steps) {
        return done -> {};
    }

    @Override
    public void note(String line) {
        notes.add(line);
    }

    @Override
    public void close() {
        store.close();
    }

    private DatasetGraph dataset() {
        return store.dataset();
    }

    private void commit(Supplier<Recipe> loading) {
        Generations generations = new Generations(store);
        String id = generations.start(generations.currentId(), "00000000");
        Folders.write(generations.folder(id).resolve("none"), "");
        dataset().executeWrite(() -> {
            generations.finish(id, loading.get());
            dataset().deleteAny(Lex.LEXICON_GRAPH, Node.ANY, Node.ANY, Node.ANY);
            dataset().add(Lex.LEXICON_GRAPH, Lex.LEXICON_GRAPH, Lex.GENERATION, NodeFactory.createLiteralString(id));
        });
        generations.keepOnly(Set.of(id));
    }
}
