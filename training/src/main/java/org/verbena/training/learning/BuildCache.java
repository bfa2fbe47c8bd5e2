package org.verbena.training.learning;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.verbena.store.VerbenaException;
import org.verbena.store.model.ModelFile;
import org.verbena.store.model.ModelKind;
import org.verbena.training.cache.Digests;

/** What a store's builds keep for the next one: the fact index, and the counts of each text. It may be deleted. */
final class BuildCache {
    private final Path folder;
    private final String state;
    private final boolean ignoreExisting;
    private final Set<Path> used = new HashSet<>();

    /** @param state a digest of the RDF and the code, which every entry depends on */
    BuildCache(Path folder, String state, boolean ignoreExisting) {
        this.folder = folder;
        this.state = state;
        this.ignoreExisting = ignoreExisting;
    }

    <T> T get(ModelKind<T> kind, String key, Supplier<T> builder) {
        Path file = folder.resolve(Digests.of(state, key) + "-" + kind.fileName());
        used.add(file);
        Optional<T> kept = ignoreExisting || !Files.exists(file) ? Optional.empty() : readIfIntact(file, kind);
        return kept.orElseGet(() -> {
            T made = builder.get();
            keep(file, kind, made);
            return made;
        });
    }

    /** Deletes what this build did not ask for. */
    void deleteUnused() {
        try {
            for (Path file : files(folder)) {
                if (!used.contains(file)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every entry of a kind that the last build left. */
    static <T> List<T> all(Path folder, ModelKind<T> kind) {
        return files(folder).stream()
                .filter(file -> file.toString().endsWith(kind.fileName()))
                .map(file -> ModelFile.open(file).read(kind))
                .toList();
    }

    private static List<Path> files(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().contains(ModelFile.EXTENSION))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> void keep(Path file, ModelKind<T> kind, T made) {
        try {
            ModelFile.write(file, kind, Map.of(), made);
        } catch (VerbenaException tooLarge) {
            // The next build makes it again.
        }
    }

    private static <T> Optional<T> readIfIntact(Path file, ModelKind<T> kind) {
        try {
            return Optional.of(ModelFile.open(file).read(kind));
        } catch (VerbenaException damaged) {
            return Optional.empty();
        }
    }
}
