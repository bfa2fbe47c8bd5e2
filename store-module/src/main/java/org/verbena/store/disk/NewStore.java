package org.verbena.store.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.loading.Destination;
import org.verbena.store.loading.InputRequest;
import org.verbena.store.loading.RdfLoad;
import org.verbena.store.loading.Recipe;
import org.verbena.store.tdb.BulkLoad;

/** Makes a store in a temporary folder, and moves it into place only when it is whole. */
public final class NewStore {
    private static final String UNFINISHED = ".unfinished";
    private static final String LOCK = "lock";
    private static final Set<String> IGNORED = Set.of(UNFINISHED, "lost+found", ".DS_Store", ".gitkeep");

    /** Marks that the target's entries came from here, so that a move cut short can be cleared away. */
    private static final String MOVING = "moving";

    private NewStore() {}

    /** The folder of the database within a store. */
    public static Path databaseIn(Path store) {
        return store.resolve(Store.DATABASE);
    }

    /** Loads the RDF of a store that is being made in {@code staged}, and gives its first recipe. */
    public static Recipe load(Path folder, Path staged, InputRequest request, Progress progress) {
        RdfLoad files = RdfLoad.plan(Recipe.EMPTY, request, new Destination(folder, staged, "new", false), progress);
        try (BulkLoad database = BulkLoad.into(databaseIn(staged), progress)) {
            Recipe recipe = files.loadInto(database);
            database.commit();
            return recipe;
        }
    }

    /** Has {@code filling} make the store in the folder that it is given. */
    public static void create(Path folder, Consumer<Path> filling) {
        Path target = folder.toAbsolutePath().normalize();
        // A folder that exists may be a mount point, which cannot be replaced by renaming.
        boolean inPlace = Files.exists(target);
        Path work =
                inPlace ? target.resolve(UNFINISHED) : target.resolveSibling("." + target.getFileName() + UNFINISHED);
        if (inPlace && (Store.exists(target) || !Files.exists(work.resolve(MOVING)))) {
            requireEmpty(target);
        }
        try {
            PathUtils.createParentDirectories(work.resolve(LOCK));
            try (FileChannel lock = FileChannel.open(work.resolve(LOCK), CREATE, WRITE)) {
                requireLock(lock, folder);
                try {
                    fill(work, target, inPlace, filling);
                } finally {
                    Folders.delete(work);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void fill(Path work, Path target, boolean inPlace, Consumer<Path> filling) throws IOException {
        Path staged = work.resolve("store");
        if (Files.exists(work.resolve(MOVING))) {
            Files.readAllLines(work.resolve(MOVING)).forEach(name -> Folders.delete(target.resolve(name)));
            Files.delete(work.resolve(MOVING));
        }
        Folders.delete(staged);
        Files.createDirectory(staged);
        filling.accept(staged);
        if (!inPlace) {
            Folders.rename(staged, target);
            return;
        }
        List<String> names = Folders.list(staged).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> !name.equals(Store.DATABASE))
                .toList();
        Folders.write(work.resolve(MOVING), String.join("\n", names));
        for (String name : names) {
            Folders.rename(staged.resolve(name), target.resolve(name));
        }
        // The database goes last, since it is what makes a folder a store.
        Folders.rename(databaseIn(staged), databaseIn(target));
    }

    private static void requireEmpty(Path target) {
        if (!Files.isDirectory(target)) {
            throw new VerbenaException(
                    target + " is a file, and a store is a folder. Name the store first, then its RDF.");
        }
        List<String> names = Folders.list(target).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> !IGNORED.contains(name))
                .toList();
        if (names.stream().anyMatch(name -> name.matches("Data-\\d+"))) {
            throw new VerbenaException(
                    target + " is a TDB2 database, not a store. To give it words, use 'verbena build --config'.");
        }
        if (Store.exists(target)) {
            throw new VerbenaException("There is a store at " + target + " already. Choose a new folder.");
        }
        if (!names.isEmpty()) {
            throw new VerbenaException(target + " holds other files, and no store. Choose a new or an empty folder.");
        }
    }

    private static void requireLock(FileChannel lock, Path folder) throws IOException {
        String busy = "The store " + folder + " is being made by another process. Wait for it to end.";
        try {
            if (lock.tryLock() == null) {
                throw new VerbenaException(busy);
            }
        } catch (OverlappingFileLockException e) {
            throw new VerbenaException(busy, e);
        }
    }
}
