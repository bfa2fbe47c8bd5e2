package org.verbena.training.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.store.BadFileException;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.BadLines;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.CountingStream;

/** The RDF files of a build: which of them the store lacks, and their loading. */
final class RdfInputs {
    private static final String REJECTS = "rejects";
    private static final int NAMES_SHOWN = 5;

    private final Recipe recipe;
    private final boolean strict;
    private final Path storeFolder;
    private final Progress progress;
    private final List<LoadedFile> loaded;
    private final List<LoadedFile> copies = new ArrayList<>();
    private final Map<String, LoadedFile> pending = new LinkedHashMap<>();

    RdfInputs(Recipe recipe, BuildRequest request, Path storeFolder, Progress progress) {
        this.recipe = recipe;
        this.strict = request.strict();
        this.storeFolder = storeFolder;
        this.progress = progress;
        this.loaded = new ArrayList<>(recipe.loaded());
        List<String> given =
                request.files(InputKind.RDF).stream().map(Recipe::absolute).toList();
        List<Path> files = recipe.files(InputKind.RDF).stream()
                .filter(Files::exists)
                .flatMap(input -> filesOf(input, given.contains(input.toString())).stream())
                .distinct()
                .toList();
        files.forEach(this::consider);
        if (files.size() > pending.size()) {
            progress.note("Passed over " + count(files.size() - pending.size(), "RDF file") + " already loaded.");
        }
    }

    boolean anyPending() {
        return !pending.isEmpty();
    }

    /** Loads into a new database, whose store is still in a temporary folder. */
    Recipe loadInto(StreamRDF database, Path stagedFolder) {
        return load(stagedFolder, (file, reading) -> reading.applyAsLong(database));
    }

    /** Adds to a dataset, inside its write transaction. */
    Recipe addTo(DatasetGraph dataset) {
        return load(storeFolder, (file, reading) -> {
            boolean changed =
                    recipe.loaded().stream().anyMatch(known -> known.path().equals(file.path()));
            if (changed) {
                progress.note(file.path() + " has changed since it was loaded. Its new statements were added;"
                        + " those it no longer has are still in the store.");
            }
            Addition addition = new Addition(dataset, changed);
            long statements = reading.applyAsLong(addition);
            addition.complete();
            if (changed && addition.addedUncompared()) {
                progress.note(
                        "It has over " + count(Addition.MOST_COMPARED, "statement") + " with blank nodes, too many to"
                                + " compare with the old ones, so the store now holds both sets. Build a new store to avoid that.");
            }
            return statements;
        });
    }

    private List<Path> filesOf(Path input, boolean given) {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        Path store = storeFolder.toAbsolutePath().normalize();
        List<Path> all = RdfFiles.filesIn(input).stream()
                .filter(file -> input.startsWith(store) || !file.startsWith(store))
                .toList();
        List<Path> rdf = all.stream().filter(RdfFiles::hasRdfName).toList();
        List<Path> others =
                all.stream().filter(file -> !RdfFiles.hasRdfName(file)).toList();
        if (!given) {
            return known(rdf, input);
        }
        if (rdf.isEmpty()) {
            throw new VerbenaException("The folder " + input + " has no file with an RDF or OWL extension.");
        }
        if (!others.isEmpty()) {
            progress.note("Left out %s in %s with no RDF or OWL extension, such as %s."
                    .formatted(
                            count(others.size(), "file"),
                            input,
                            others.stream()
                                    .limit(NAMES_SHOWN)
                                    .map(input::relativize)
                                    .toList()));
        }
        return rdf;
    }

    /** Loading cannot be undone, so a file that has since appeared in a recorded folder waits to be asked for. */
    private List<Path> known(List<Path> files, Path folder) {
        Set<String> paths = loaded.stream().map(LoadedFile::path).collect(Collectors.toSet());
        List<Path> known =
                files.stream().filter(file -> paths.contains(file.toString())).toList();
        if (known.size() < files.size()) {
            progress.note("%s has %s. Name the folder again to load what is new."
                    .formatted(folder, count(files.size() - known.size(), "new RDF file")));
        }
        return known;
    }

    private void consider(Path path) {
        LoadedFile file = LoadedFile.of(path, loaded);
        Optional<LoadedFile> same = loaded.stream()
                .filter(known -> known.sha256().equals(file.sha256()))
                .findFirst();
        if (same.isEmpty()) {
            if (pending.putIfAbsent(file.sha256(), file) != null) {
                copies.add(file);
            }
            return;
        }
        if (strict && same.get().badLines() > 0) {
            RdfFiles.read(path, StreamRDFLib.sinkNull());
        }
        remember(file.withBadLines(same.get().badLines()));
    }

    private void remember(LoadedFile file) {
        loaded.removeIf(
                known -> known.path().equals(file.path()) && known.sha256().equals(file.sha256()));
        loaded.add(file);
    }

    private Recipe load(Path folder, Destination destination) {
        try (Progress.Stage stage = progress.stage("Loading RDF", Progress.UNKNOWN)) {
            long statements = 0;
            for (LoadedFile file : pending.values()) {
                statements += destination.receive(file, out -> read(file, new CountingStream(out, stage), folder));
            }
            progress.note(
                    "Read " + count(statements, "statement") + " from " + count(pending.size(), "RDF file") + ".");
        }
        copies.forEach(this::remember);
        return recipe();
    }

    /** The recipe with what has been loaded so far. */
    Recipe recipe() {
        return recipe.withLoaded(List.copyOf(loaded));
    }

    private long read(LoadedFile file, CountingStream out, Path folder) {
        Path path = Path.of(file.path());
        Path saved = Path.of(REJECTS, path.getFileName() + "." + file.sha256().substring(0, 8) + ".txt");
        try (Rejects rejects = new Rejects(folder.resolve(saved))) {
            UUID scope = UUID.nameUUIDFromBytes(file.sha256().getBytes(UTF_8));
            RdfFiles.read(path, scope, out, strict ? BadLines.STOP : rejects);
            if (rejects.count() > 0) {
                progress.note("Skipped %s of %s, saved in %s. The first is %s"
                        .formatted(
                                count(rejects.count(), "bad line"), path, storeFolder.resolve(saved), rejects.first()));
            }
            remember(file.withBadLines(rejects.count()));
        } catch (RuntimeException e) {
            Folders.delete(folder.resolve(saved));
            throw e instanceof VerbenaException ? new BadFileException(path, String.valueOf(e.getMessage()), e) : e;
        }
        if (out.count() == 0) {
            progress.note(path + " holds no statements.");
        }
        return out.count();
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Has a file read into a stream of its choosing, and returns the number of statements. */
    private interface Destination {
        long receive(LoadedFile file, ToLongFunction<StreamRDF> reading);
    }
}
