package org.verbena.training.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Folders;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;
import org.verbena.store.disk.Store;
import org.verbena.store.model.Generation;

/** A store's model folders and their recipes. An id is a build's number and a hash of its data, as in 0002-9f3c01ab. */
final class Generations {
    private static final Pattern NAME = Pattern.compile("((\\d{4,9})-[0-9a-f]{8})(\\.json)?");

    private final Store store;

    Generations(Store store) {
        this.store = store;
    }

    /** The generation that the committed lexicon graph names. */
    Optional<String> currentId() {
        return store.dataset().calculateRead(() -> LexicalData.generationId(store.dataset()));
    }

    /** The current recipe. Where the data came from elsewhere, the latest settings hold, and no RDF counts as loaded. */
    Recipe recipe() {
        Optional<Path> current = currentId().map(this::recipeFile).filter(Files::exists);
        if (current.isPresent()) {
            return Recipe.read(current.get());
        }
        List<Path> others = Folders.list(store.inputsFolder()).stream()
                .filter(file -> NAME.matcher(file.getFileName().toString()).matches())
                .toList();
        return others.isEmpty()
                ? Recipe.EMPTY
                : Recipe.read(others.get(others.size() - 1))
                        .withLoaded(List.of())
                        .withCompactBytes(0);
    }

    /** Null if the models are missing or damaged, which a build is the cure for. */
    @Nullable
    Generation open(String id) {
        try {
            return Generation.open(folder(id));
        } catch (VerbenaException unusable) {
            return null;
        }
    }

    String idAfter(Optional<String> current, String hash) {
        int last = current.map(NAME::matcher)
                .filter(Matcher::matches)
                .map(name -> Integer.parseInt(name.group(2)))
                .orElse(0);
        return String.format(Locale.ROOT, "%04d-%s", last + 1, hash.substring(0, 8));
    }

    Path folder(String id) {
        return store.data().modelsFolder().resolve(id);
    }

    Path recipeFile(String id) {
        return store.inputsFolder().resolve(id + ".json");
    }

    void delete(String id) {
        Folders.delete(folder(id));
        Folders.delete(recipeFile(id));
    }

    /** Deletes the other generations, and whatever builds that were killed left. */
    void keepOnly(Set<String> ids) {
        Stream.concat(Folders.list(store.data().modelsFolder()).stream(), Folders.list(store.inputsFolder()).stream())
                .map(path -> NAME.matcher(path.getFileName().toString()))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .filter(id -> !ids.contains(id))
                .forEach(this::delete);
    }
}
