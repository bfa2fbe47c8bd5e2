package org.verbena.store.loading;

import static org.verbena.store.loading.FileChanges.isUpload;
import static org.verbena.store.loading.SummaryText.count;
import static org.verbena.store.loading.SummaryText.some;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.loading.BlankMatching.Sharing;
import org.verbena.store.loading.FileChanges.Change;
import org.verbena.store.loading.InputRequest.Mode;

/**
 * One build's loading of RDF. Each version of a file that is read gets a {@link StatementFile}, which the next version
 * is compared with. The recipe that comes out names those files, and takes effect when its generation is committed.
 */
public final class RdfLoad {
    private final Recipe before;
    private final Recipe amended;
    private final InputRequest request;
    private final Destination store;
    private final List<Change> changes;
    private final Set<String> uploadedContents;
    private final Progress progress;
    private final Map<Reading, LoadedFile> read = new HashMap<>();

    /**
     * Copies of a file that change together are read once, and go on sharing their blank nodes.
     *
     * @param base null unless the statements depend on the file's name
     */
    private record Reading(
            String sha256,
            boolean isNew,
            @Nullable String earlierStatements,
            @Nullable String base) {
        static Reading of(Change change, @Nullable String base) {
            LoadedFile earlier = change.before();
            return new Reading(
                    change.now().sha256(), earlier == null, earlier == null ? null : earlier.statements(), base);
        }
    }

    private RdfLoad(
            Recipe before,
            Recipe amended,
            InputRequest request,
            Destination store,
            List<Change> changes,
            Progress progress) {
        this.before = before;
        this.amended = amended;
        this.request = request;
        this.store = store;
        this.progress = progress;
        this.uploadedContents = changes.stream()
                .filter(change -> isUpload(change.now(), request))
                .map(change -> change.now().sha256())
                .collect(Collectors.toSet());
        this.changes = withoutUploadedCopies(changes, request);
    }

    /** Works out which files must be read. Nothing is written yet. */
    public static RdfLoad plan(Recipe recorded, InputRequest request, Destination store, Progress progress) {
        Recipe before = request.mode() == Mode.RELOAD ? withoutDamagedRecords(recorded, store) : recorded;
        Recipe amended = before.amendedBy(request);
        List<Change> changes = FileChanges.between(before, amended, request, store, progress);
        RdfLoad load = new RdfLoad(before, amended, request, store, changes, progress);
        load.checkUnread();
        return load;
    }

    /** Whether there is anything to read, add or remove. If not, {@link #recipe} is the whole result. */
    public boolean hasWork() {
        return request.mode() == Mode.RELOAD
                || !uploadedContents.isEmpty()
                || changes.stream().anyMatch(this::needsReading)
                || !forgottenUnrecorded().isEmpty()
                || !versions(loaded()).containsAll(versions(before.loaded()));
    }

    /** The inputs and settings as the request leaves them, with the files that have been read so far. */
    public Recipe recipe() {
        return amended.withLoaded(loaded(), before.foreign());
    }

    /** Fills a new database. */
    public Recipe loadInto(StreamRDF database) {
        readEach(changes, (reader, change) -> reader.readInto(database, change));
        return recipe();
    }

    /** Brings a dataset up to date, inside its write transaction. */
    public Recipe applyTo(DatasetGraph dataset) {
        if (dropsSurplus()) {
            reload(dataset);
            return amended.withLoaded(loaded(), null);
        }
        StatementFile foreign = applyDifference(dataset);
        return amended.withLoaded(loaded(), foreign == null ? null : foreign.name());
    }

    /** A reload drops nothing from the user's own dataset, which holds more than the files on purpose. */
    private boolean dropsSurplus() {
        return request.mode() == Mode.RELOAD && !store.usersOwn();
    }

    private void reload(DatasetGraph dataset) {
        Map<Change, StatementFile> fresh =
                readEach(changes, (reader, change) -> reader.readFor(dataset, change, Sharing.NONE));
        Path saved = store.folder().resolve(Rejects.FOLDER).resolve("dropped-after-" + store.build() + ".nq");
        StatementFile surplus = Surplus.announce(dataset, versions(loaded()), store.records(), saved, progress);
        try (Difference difference = new Difference(dataset, store.records(), progress)) {
            surplus.forEach(difference::remove);
            fresh.forEach((change, version) -> {
                if (change.before() == null) {
                    difference.addGained(null, version);
                }
            });
            versions(loaded()).forEach(difference::addBack);
        }
        Folders.delete(surplus.path());
    }

    /** Returns the statements that the dataset had from elsewhere: see {@link Difference}. */
    private @Nullable StatementFile applyDifference(DatasetGraph dataset) {
        List<Change> toRead =
                Stream.concat(changes.stream(), readableForgotten().stream()).toList();
        Map<Change, StatementFile> fresh =
                readEach(toRead, (reader, change) -> reader.readFor(dataset, change, sharing(change)));
        noteUnknownPast();
        Set<StatementFile> earlier = versions(before.loaded());
        try (Difference difference = new Difference(dataset, store.records(), progress)) {
            fresh.forEach((change, version) -> {
                if (!change.isUnrecorded() || !change.isSame()) {
                    difference.addGained(store.statementsOf(change.before()), version);
                } else if (store.usersOwn()) {
                    difference.suspect(version);
                }
                // In a store of its own, Verbena is taken to have loaded what such a file says.
                if (change.isUnrecorded() && !store.usersOwn()) {
                    earlier.add(version);
                }
            });
            versions(loaded().stream().filter(this::isAddedBack).toList()).forEach(difference::addBack);
            fresh.forEach((change, version) -> {
                if (change.isUnrecorded() && change.isSame() && changes.contains(change)) {
                    difference.noteAbsent(version, change.now().path());
                }
            });
            String foreign = before.foreign();
            return difference.removeLost(
                    earlier, versions(loaded()), foreign == null ? null : store.statements(foreign));
        }
    }

    private boolean isAddedBack(LoadedFile file) {
        return request.mode() == Mode.RELOAD || uploadedContents.contains(file.sha256());
    }

    private static Sharing sharing(Change change) {
        if (change.before() == null) {
            return Sharing.AXIOMS_OR_ALL_IF_NOTHING_IS_NEW;
        }
        return change.isUnrecorded() ? Sharing.ALL : Sharing.AXIOMS;
    }

    private boolean needsReading(Change change) {
        return !change.missing() && (request.mode() == Mode.RELOAD || !change.isSame() || change.isUnrecorded());
    }

    private Map<Change, StatementFile> readEach(
            List<Change> candidates, BiFunction<VersionReader, Change, LoadedFile> reading) {
        Map<Change, StatementFile> fresh = new LinkedHashMap<>();
        try (VersionReader reader = new VersionReader(store, request.strict(), progress)) {
            for (Change change : candidates) {
                if (needsReading(change) && alreadyRead(change) == null) {
                    LoadedFile file = reading.apply(reader, change);
                    read.put(Reading.of(change, file.base()), file);
                    fresh.put(change, Objects.requireNonNull(store.statementsOf(file)));
                }
            }
        }
        return fresh;
    }

    private @Nullable LoadedFile alreadyRead(Change change) {
        return read.getOrDefault(Reading.of(change, change.base()), read.get(Reading.of(change, null)));
    }

    private List<LoadedFile> loaded() {
        return changes.stream()
                .map(change -> {
                    LoadedFile fresh = alreadyRead(change);
                    LoadedFile as = fresh == null ? change.before() : fresh;
                    return as == null ? change.now() : change.now().loadedAs(as.badLines(), as.statements(), as.base());
                })
                .toList();
    }

    private Set<StatementFile> versions(List<LoadedFile> files) {
        return files.stream()
                .flatMap(file -> Stream.ofNullable(store.statementsOf(file)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Fails if a reload lacks a file, or a strict build has one with bad lines. Counts the files that need no reading. */
    private void checkUnread() {
        List<String> lost = changes.stream()
                .filter(change -> change.missing() && change.isUnrecorded())
                .map(change -> change.now().path())
                .toList();
        if (dropsSurplus() && !lost.isEmpty()) {
            throw new VerbenaException("--reload needs " + some(lost) + ", of which the store has no copy. Put each"
                    + " back, name it where it is now, or drop it and its statements with --forget.");
        }
        if (dropsSurplus() && changes.isEmpty()) {
            throw new VerbenaException(
                    "The store has no recorded RDF files, so --reload would drop all its data. Name the files too.");
        }
        List<Change> unread = changes.stream()
                .filter(change -> !change.missing() && !needsReading(change))
                .toList();
        for (Change change : unread) {
            if (request.strict() && Objects.requireNonNull(change.before()).badLines() > 0) {
                RdfFiles.read(change.now().file(), StreamRDFLib.sinkNull());
            }
        }
        if (!unread.isEmpty()) {
            progress.note("Passed over " + count(unread.size(), "RDF file") + " already loaded.");
        }
    }

    /** The files of format 1 that are to be forgotten. Only they themselves can tell what they said. */
    private List<LoadedFile> forgottenUnrecorded() {
        Set<String> kept = FileChanges.byPath(amended.loaded()).keySet();
        return FileChanges.byPath(before.loaded()).values().stream()
                .filter(file -> file.statements() == null && !kept.contains(file.path()))
                .filter(file -> changes.stream().noneMatch(change -> file.hasContentOf(change.now())))
                .toList();
    }

    private List<Change> readableForgotten() {
        return forgottenUnrecorded().stream()
                .filter(file -> !store.usersOwn() && Files.isRegularFile(file.file()))
                .filter(file -> file.hasContentOf(LoadedFile.of(file.file(), file)))
                .map(file -> new Change(file, file, false))
                .toList();
    }

    private void noteUnknownPast() {
        Set<String> paths = new LinkedHashSet<>();
        changes.stream()
                .filter(change -> change.isUnrecorded() && !change.isSame())
                .forEach(change -> paths.add(change.now().path()));
        forgottenUnrecorded().stream()
                .filter(file -> alreadyRead(new Change(file, file, false)) == null)
                .forEach(file -> paths.add(file.path()));
        Map<String, LoadedFile> latest = FileChanges.byPath(before.loaded());
        before.loaded().stream()
                .filter(file -> !file.hasContentOf(latest.get(file.path())))
                .forEach(file -> paths.add(file.path()));
        if (!paths.isEmpty()) {
            progress.note("The store has no record of what %s used to say, so those statements are still there. %s"
                    .formatted(
                            some(List.copyOf(paths)),
                            store.usersOwn() ? "SPARQL Update can remove them." : "--reload removes them."));
        }
    }

    /** An uploaded copy of a recorded file is not recorded, or it would keep all that the original later loses. */
    private static List<Change> withoutUploadedCopies(List<Change> changes, InputRequest request) {
        Set<String> others = changes.stream()
                .filter(change -> !isUpload(change.now(), request))
                .map(change -> change.now().sha256())
                .collect(Collectors.toSet());
        return changes.stream()
                .filter(change -> !isUpload(change.now(), request)
                        || !others.contains(change.now().sha256()))
                .toList();
    }

    /** A reload is the cure for a damaged record, and treats its file as one of format 1. */
    private static Recipe withoutDamagedRecords(Recipe recipe, Destination store) {
        Set<String> intact = recipe.statementFiles().stream()
                .filter(name -> store.statements(name).isIntact())
                .collect(Collectors.toSet());
        boolean foreignLost = recipe.foreign() != null && !intact.contains(recipe.foreign());
        List<LoadedFile> files = recipe.loaded().stream()
                .map(file -> intact.contains(file.statements()) && !(foreignLost && store.usersOwn())
                        ? file
                        : file.loadedAs(file.badLines(), null, file.base()))
                .toList();
        return new Recipe(
                recipe.inputs(),
                recipe.seed(),
                recipe.base(),
                recipe.schema(),
                files,
                foreignLost ? null : recipe.foreign(),
                recipe.compactBytes());
    }
}
