package org.verbena.store.loading;

import static org.verbena.store.loading.SummaryText.count;
import static org.verbena.store.loading.SummaryText.some;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.RdfFiles;

/** Compares the RDF files on disk with those that a store has recorded: which are new, edited, moved or missing. */
final class FileChanges {
    /**
     * A file that counts after this build.
     *
     * @param now the file as it is on disk; as it was recorded, if it is missing
     * @param before the recorded file that it is a version or a copy of; null if it is new
     */
    record Change(LoadedFile now, @Nullable LoadedFile before, boolean missing) {
        boolean isSame() {
            return now.hasContentOf(before);
        }

        /** What its relative IRIs resolve against. */
        String base() {
            return before != null && before.base() != null ? before.base() : RdfFiles.base(now.path());
        }

        /** Whether it was loaded into a store of format 1, which did not record what it said. */
        boolean isUnrecorded() {
            return before != null && before.statements() == null;
        }
    }

    private final InputRequest request;
    private final Path store;
    private final Corrections corrections;
    private final Progress progress;
    private final Map<String, LoadedFile> recorded;
    private final Map<String, LoadedFile> unforgotten;
    private final Map<String, LoadedFile> onDisk = new LinkedHashMap<>();

    private FileChanges(Recipe before, Recipe amended, InputRequest request, Destination store, Progress progress) {
        this.request = request;
        this.store = Recipe.absolute(store.folder());
        this.corrections = new Corrections(request, store, progress);
        this.progress = progress;
        this.recorded = byPath(before.loaded());
        this.unforgotten = byPath(amended.loaded());
    }

    static List<Change> between(
            Recipe before, Recipe amended, InputRequest request, Destination store, Progress progress) {
        FileChanges files = new FileChanges(before, amended, request, store, progress);
        amended.files(InputKind.RDF).forEach(files::scan);
        List<Change> changes = files.corrections.appliedTo(files.changes());
        files.noteMissing(changes);
        return changes;
    }

    /** Format 1 listed every version of a file, with the latest last. */
    static Map<String, LoadedFile> byPath(List<LoadedFile> files) {
        Map<String, LoadedFile> byPath = new LinkedHashMap<>();
        files.forEach(file -> byPath.put(file.path(), file));
        return byPath;
    }

    static boolean isUpload(LoadedFile file, InputRequest request) {
        return request.mode() == InputRequest.Mode.UPLOAD
                && request.files(InputKind.RDF).stream()
                        .anyMatch(named -> file.file().startsWith(Recipe.absolute(named)));
    }

    private void scan(Path input) {
        if (Files.isDirectory(input)) {
            scanFolder(input);
        } else if (Files.exists(input)) {
            take(input);
        }
    }

    private void scanFolder(Path folder) {
        List<Path> forgotten = request.forget().stream().map(Recipe::absolute).toList();
        List<Path> all = RdfFiles.filesIn(folder).stream()
                .filter(file -> folder.startsWith(store) || !file.startsWith(store))
                .filter(file -> !forgotten.contains(file))
                .toList();
        List<Path> rdf = all.stream().filter(RdfFiles::hasRdfName).toList();
        if (request.files(InputKind.RDF).stream().noneMatch(named -> Recipe.isSameFile(folder, named))) {
            takeRecorded(rdf, folder);
            return;
        }
        if (rdf.isEmpty()) {
            throw new VerbenaException("The folder " + folder + " has no file with an RDF or OWL extension.");
        }
        List<Path> others = all.stream()
                .filter(file -> !RdfFiles.hasRdfName(file))
                .map(folder::relativize)
                .toList();
        if (!others.isEmpty()) {
            progress.note("Left out %s in %s with no RDF or OWL extension: %s."
                    .formatted(count(others.size(), "file"), folder, some(others)));
        }
        rdf.forEach(this::take);
    }

    /** A file that has appeared in a recorded folder may be an export or one that was forgotten, so it waits. */
    private void takeRecorded(List<Path> files, Path folder) {
        List<LoadedFile> missing = unforgotten.values().stream()
                .filter(file -> !Files.exists(file.file()))
                .toList();
        int waiting = 0;
        for (Path file : files) {
            if (unforgotten.containsKey(file.toString()) || isOneOf(missing, file)) {
                take(file);
            } else if (request.files(InputKind.RDF).stream()
                    .noneMatch(named -> file.startsWith(Recipe.absolute(named)))) {
                waiting++;
            }
        }
        if (waiting > 0) {
            progress.note("%s has %s. Name the folder again to load what is new."
                    .formatted(folder, count(waiting, "new RDF file")));
        }
    }

    private static boolean isOneOf(List<LoadedFile> files, Path file) {
        long size = file.toFile().length();
        return files.stream().anyMatch(each -> each.size() == size)
                && files.stream().anyMatch(LoadedFile.of(file, null)::hasContentOf);
    }

    private void take(Path file) {
        onDisk.computeIfAbsent(file.toString(), path -> LoadedFile.of(file, recorded.get(path)));
    }

    private List<Change> changes() {
        Map<String, List<LoadedFile>> byContent =
                recorded.values().stream().collect(Collectors.groupingBy(LoadedFile::sha256));
        List<Change> changes = new ArrayList<>();
        Set<String> moved = new HashSet<>();
        for (LoadedFile file : onDisk.values()) {
            setAsideIfOverwritten(file);
            LoadedFile own = unforgotten.get(file.path());
            Optional<LoadedFile> source = file.hasContentOf(own)
                    ? Optional.empty()
                    : byContent.getOrDefault(file.sha256(), List.of()).stream()
                            .filter(other -> own == null || hasLeft(other))
                            .filter(other -> sharesIris(file, other))
                            .max(Comparator.comparing(this::hasLeft));
            // An upload is a copy, so it does not show that a missing file of the user's has moved.
            source.filter(other -> !isUpload(file, request) || other.file().startsWith(store))
                    .ifPresent(other -> moved.add(other.path()));
            changes.add(new Change(file, source.orElse(own), false));
        }
        Set<String> present = onDisk.values().stream().map(LoadedFile::sha256).collect(Collectors.toSet());
        unforgotten.values().stream()
                .filter(file -> !onDisk.containsKey(file.path()) && !moved.contains(file.path()))
                // Format 1 went on listing a file under each name that it had had.
                .filter(file -> file.statements() != null || !present.contains(file.sha256()))
                .forEach(file -> changes.add(new Change(file, file, true)));
        return changes;
    }

    private void noteMissing(List<Change> changes) {
        List<String> missing = changes.stream()
                .filter(Change::missing)
                .map(change -> change.now().path())
                .toList();
        if (!missing.isEmpty()) {
            progress.note("Kept the statements of %s: %s. To remove a file's statements, give --forget FILE."
                    .formatted(count(missing.size(), "missing RDF file"), some(missing)));
        }
    }

    /** If someone deletes the store's uploads, a later one can get the path of an earlier one. It is no edit of that. */
    private void setAsideIfOverwritten(LoadedFile file) {
        LoadedFile earlier = unforgotten.get(file.path());
        if (earlier != null
                && !file.hasContentOf(earlier)
                && isUpload(file, request)
                && file.file().startsWith(store)) {
            String aside = earlier.path() + "." + earlier.sha256().substring(0, 8);
            unforgotten.remove(earlier.path());
            unforgotten.put(aside, earlier.at(aside));
        }
    }

    /** A copy under another name has relative IRIs of its own. A file that was renamed or uploaded again keeps them. */
    private boolean sharesIris(LoadedFile file, LoadedFile source) {
        return source.base() == null
                || source.base().equals(RdfFiles.base(file.path()))
                || !onDisk.containsKey(source.path())
                || isUpload(file, request);
    }

    /** Whether a recorded content is no longer at its path. */
    private boolean hasLeft(LoadedFile file) {
        return !file.hasContentOf(onDisk.get(file.path()));
    }
}
