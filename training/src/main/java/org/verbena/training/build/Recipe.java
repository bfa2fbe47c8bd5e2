package org.verbena.training.build;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Folders;
import org.verbena.store.VerbenaException;
import org.verbena.training.learning.Settings;

/**
 * The inputs and settings that a generation was built from, which the next build starts with.
 *
 * @param loaded the RDF that the database holds, earlier versions of a file included
 * @param compactBytes the database's size when it was last free of dead blocks; 0 if unknown
 */
record Recipe(
        Map<InputKind, List<String>> inputs,
        long seed,
        @Nullable String base,
        List<LoadedFile> loaded,
        long compactBytes) {
    static final Recipe EMPTY = new Recipe(Map.of(), 1, null, List.of(), 0);

    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    static Recipe read(Path file) {
        try {
            Recipe recipe = JSON.fromJson(Files.readString(file), Recipe.class);
            if (recipe == null || recipe.inputs == null || recipe.loaded == null) {
                throw new JsonParseException("it is incomplete");
            }
            return recipe;
        } catch (IOException | JsonParseException e) {
            throw new VerbenaException(
                    "The record of inputs " + file + " is damaged. Delete it, and name the inputs again.", e);
        }
    }

    void write(Path file) {
        Folders.write(file, JSON.toJson(this) + "\n");
    }

    /** This recipe as a request changes it. Fails if a file that learning needs is missing. */
    Recipe amendedBy(BuildRequest request) {
        List<String> forgotten = request.forget().stream().map(Recipe::absolute).toList();
        forgotten.forEach(this::requireRecorded);
        Map<InputKind, List<String>> amended = new EnumMap<>(InputKind.class);
        for (InputKind kind : InputKind.values()) {
            List<Path> given = request.files(kind);
            List<String> paths = new ArrayList<>(inputs.getOrDefault(kind, List.of()));
            paths.removeIf(path -> forgotten.contains(path) || (kind == InputKind.VECTORS && !given.isEmpty()));
            if (kind != InputKind.RDF) {
                paths.forEach(path -> requireStillThere(kind, path));
            }
            for (Path file : given) {
                if (!Files.exists(file)) {
                    throw new VerbenaException("The " + kind.label() + " file " + file + " does not exist.");
                }
                if (paths.stream().noneMatch(path -> isSameFile(Path.of(path), file))) {
                    paths.add(absolute(file));
                }
            }
            amended.put(kind, paths);
        }
        return new Recipe(
                amended,
                Objects.requireNonNullElse(request.seed(), seed),
                request.base() == null ? base : checkedBase(request.base()),
                loaded.stream()
                        .filter(file -> forgotten.stream().noneMatch(Path.of(file.path())::startsWith))
                        .toList(),
                compactBytes);
    }

    Recipe withLoaded(List<LoadedFile> files) {
        return new Recipe(inputs, seed, base, files, compactBytes);
    }

    Recipe withCompactBytes(long bytes) {
        return new Recipe(inputs, seed, base, loaded, bytes);
    }

    List<Path> files(InputKind kind) {
        return inputs.getOrDefault(kind, List.of()).stream().map(Path::of).toList();
    }

    Settings settings(BuildRequest request) {
        return new Settings(
                files(InputKind.TEXT),
                files(InputKind.COUNTS),
                files(InputKind.VECTORS).stream().findFirst().orElse(null),
                files(InputKind.PARAPHRASES),
                files(InputKind.COMPATIBILITY),
                seed,
                request.threads(),
                request.full());
    }

    static String absolute(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }

    private void requireRecorded(String path) {
        List<String> recorded = inputs.values().stream().flatMap(List::stream).toList();
        if (!recorded.contains(path)) {
            throw new VerbenaException("Cannot forget " + path + ", which the store has not recorded. It has:"
                    + (recorded.isEmpty() ? " nothing." : "\n  " + String.join("\n  ", recorded)));
        }
    }

    private static void requireStillThere(InputKind kind, String path) {
        if (!Files.exists(Path.of(path))) {
            throw new VerbenaException("The recorded %s file %s is missing. Put it back, or drop it with --forget '%s'."
                    .formatted(kind.label(), path, path));
        }
    }

    private static boolean isSameFile(Path recorded, Path given) {
        try {
            return Files.isSameFile(recorded, given);
        } catch (IOException gone) {
            return false;
        }
    }

    private static String checkedBase(String base) {
        String fault = "--base needs an absolute IRI, such as https://example.org/lexicon/, not '" + base + "'.";
        try {
            if (IRIx.create(base).isRelative()) {
                throw new VerbenaException(fault);
            }
        } catch (IRIException e) {
            throw new VerbenaException(fault, e);
        }
        return Stream.of("/", "#", ":").anyMatch(base::endsWith) ? base : base + "/";
    }
}
