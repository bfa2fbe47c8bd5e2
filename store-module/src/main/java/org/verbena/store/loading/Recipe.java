package org.verbena.store.loading;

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
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Folders;
import org.verbena.store.SchemaProperties;
import org.verbena.store.VerbenaException;

/**
 * The inputs and settings that a generation was built from, which the next build starts with. On disk it is JSON, in
 * which paths inside the store are relative, so that they move with it.
 *
 * @param loaded the RDF files whose statements the database holds
 * @param foreign the name of the {@link StatementFile} with those of their statements that the database had from
 *     elsewhere first, and that are therefore never removed; null if there are none
 * @param compactBytes the database's size when it was last free of dead blocks; 0 if unknown
 */
public record Recipe(
        Map<InputKind, List<String>> inputs,
        long seed,
        @Nullable String base,
        SchemaProperties schema,
        List<LoadedFile> loaded,
        @Nullable String foreign,
        long compactBytes) {
    public static final Recipe EMPTY = new Recipe(Map.of(), 1, null, SchemaProperties.NONE, List.of(), null, 0);

    private static final Pattern UPLOAD = Pattern.compile("/(uploads/\\d+/[^/]+)$");
    private static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    /** A record of format 1 has no schema. */
    public Recipe {
        schema = Objects.requireNonNullElse(schema, SchemaProperties.NONE);
    }

    public static Recipe read(Path file, Path store) {
        try {
            Recipe recipe = JSON.fromJson(Files.readString(file), Recipe.class);
            if (recipe == null || recipe.inputs == null || recipe.loaded == null) {
                throw new JsonParseException("it is incomplete");
            }
            boolean formatOne = recipe.statementFiles().isEmpty();
            return recipe.withPaths(path -> (formatOne ? movedUpload(path, store) : store.resolve(path)).toString());
        } catch (IOException | JsonParseException e) {
            throw new VerbenaException(
                    "The record of inputs " + file + " is damaged. Delete it, and name the inputs again.", e);
        }
    }

    public void write(Path file, Path store) {
        Recipe portable = withPaths(path -> {
            Path input = store.resolve(path);
            return input.startsWith(store) ? Folders.portableName(store, input) : path;
        });
        Folders.write(file, JSON.toJson(portable) + "\n");
    }

    public List<Path> files(InputKind kind) {
        return inputs.getOrDefault(kind, List.of()).stream().map(Path::of).toList();
    }

    /** The names of the {@link StatementFile}s that this recipe needs. */
    public List<String> statementFiles() {
        return Stream.concat(loaded.stream().map(LoadedFile::statements), Stream.of(foreign))
                .flatMap(Stream::ofNullable)
                .distinct()
                .toList();
    }

    /** The same settings for a database whose data came from elsewhere. */
    public Recipe withNothingLoaded() {
        return new Recipe(inputs, seed, base, schema, List.of(), null, 0);
    }

    public Recipe withCompactBytes(long bytes) {
        return new Recipe(inputs, seed, base, schema, loaded, foreign, bytes);
    }

    /** This recipe as a request changes it. Fails if a file that learning needs is missing. */
    Recipe amendedBy(InputRequest request) {
        List<Path> forgotten = request.forget().stream().map(Recipe::absolute).toList();
        forgotten.forEach(this::requireRecorded);
        Map<InputKind, List<String>> amended = new EnumMap<>(InputKind.class);
        for (InputKind kind : InputKind.values()) {
            List<Path> given = request.files(kind);
            List<String> paths = new ArrayList<>(inputs.getOrDefault(kind, List.of()));
            paths.removeIf(
                    path -> forgotten.contains(Path.of(path)) || (kind == InputKind.VECTORS && !given.isEmpty()));
            if (kind != InputKind.RDF) {
                paths.forEach(path -> requireStillThere(kind, path));
            }
            for (Path file : given) {
                if (!Files.exists(file)) {
                    throw new VerbenaException("The " + kind.label() + " file " + file + " does not exist.");
                }
                if (paths.stream().noneMatch(path -> isSameFile(Path.of(path), file))) {
                    paths.add(absolute(file).toString());
                }
            }
            amended.put(kind, paths);
        }
        List<String> rdf = amended.getOrDefault(InputKind.RDF, List.of());
        return new Recipe(
                amended,
                Objects.requireNonNullElse(request.seed(), seed),
                request.base() == null ? base : checkedBase(request.base()),
                request.schema().or(schema),
                loaded.stream()
                        .filter(file -> !forgotten.contains(file.file()))
                        .filter(file -> forgotten.stream().noneMatch(file.file()::startsWith)
                                || rdf.stream().anyMatch(file.file()::startsWith))
                        .toList(),
                foreign,
                compactBytes);
    }

    /** An RDF input that no longer has a loaded file is dropped, unless it is a folder that may yet get one. */
    Recipe withLoaded(List<LoadedFile> files, @Nullable String foreignFile) {
        Set<String> paths = files.stream().map(LoadedFile::path).collect(Collectors.toSet());
        Map<InputKind, List<String>> live = new EnumMap<>(inputs);
        live.put(
                InputKind.RDF,
                files(InputKind.RDF).stream()
                        .filter(input -> paths.contains(input.toString())
                                || Files.isDirectory(input)
                                || files.stream().anyMatch(file -> file.file().startsWith(input)))
                        .map(Path::toString)
                        .toList());
        return new Recipe(live, seed, base, schema, List.copyOf(files), foreignFile, compactBytes);
    }

    static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    static boolean isSameFile(Path recorded, Path given) {
        try {
            return Files.isSameFile(recorded, given);
        } catch (IOException gone) {
            return false;
        }
    }

    private Recipe withPaths(UnaryOperator<String> change) {
        Map<InputKind, List<String>> changed = new EnumMap<>(InputKind.class);
        inputs.forEach(
                (kind, paths) -> changed.put(kind, paths.stream().map(change).toList()));
        List<LoadedFile> files =
                loaded.stream().map(file -> file.at(change.apply(file.path()))).toList();
        return new Recipe(changed, seed, base, schema, files, foreign, compactBytes);
    }

    /** Format 1 recorded an upload by its full path, which is wrong once the store has been moved or copied. */
    private static Path movedUpload(String path, Path store) {
        Matcher upload = UPLOAD.matcher(FilenameUtils.separatorsToUnix(path));
        return store.resolve(upload.find() && Files.exists(store.resolve(upload.group(1))) ? upload.group(1) : path);
    }

    private void requireRecorded(Path path) {
        List<String> recorded = inputs.values().stream().flatMap(List::stream).toList();
        if (!recorded.contains(path.toString())
                && loaded.stream().noneMatch(file -> file.file().equals(path))) {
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
