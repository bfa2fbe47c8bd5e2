package org.verbena.training.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;
import org.verbena.store.model.ModelFile;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;

/** Models that are the same for every store. Each is built once, however many threads and processes ask for it. */
public final class SharedCache {
    private static final ModelKind<String> KEY =
            new ModelKind<>("key", String.class, (key, out) -> out.writeString(key), ModelInput::readString);

    /** The packages whose code and data the shared models are made with. A change elsewhere needs no new plan. */
    private static final List<String> PACKAGES = List.of(
            "store/model", "english", "ontology", "compatibility", "training/vectors", "training/compatibility");

    /** A file lock keeps out other processes only, so threads need locks of their own. */
    private static final Map<Path, Object> THREAD_LOCKS = new ConcurrentHashMap<>();

    private SharedCache() {}

    /**
     * How the running code would build a model.
     *
     * @param key differs whenever the model would. It is a digest of the inputs and of a small model that the same code
     *     builds from a few of them, so it follows what the code does, and not how it is written
     */
    public record Plan<T>(String key, Supplier<T> builder) {}

    /**
     * The cached model, built first if it is missing, damaged or not what the running code would build. Planning takes
     * seconds, so each version of the code does it once and caches the key.
     */
    public static <T> T get(ModelKind<T> kind, Supplier<Plan<T>> planner) {
        return get(folder(), CodeDigest.running().ofLibrariesAnd(PACKAGES), kind, planner);
    }

    static <T> T get(Path folder, String code, ModelKind<T> kind, Supplier<Plan<T>> planner) {
        AtomicReference<@Nullable Plan<T>> made = new AtomicReference<>();
        Supplier<Plan<T>> plan =
                () -> Objects.requireNonNull(made.updateAndGet(known -> known == null ? planner.get() : known));
        String key = get(folder, KEY, kind.name() + " " + code, () -> plan.get().key());
        return get(folder, kind, key, () -> plan.get().builder().get());
    }

    static <T> T get(Path folder, ModelKind<T> kind, String key, Supplier<T> builder) {
        String name = kind.name() + "-" + UUID.nameUUIDFromBytes((ModelFile.FORMAT_VERSION + key).getBytes(UTF_8));
        Path file = folder.resolve(name + ModelFile.EXTENSION);
        return read(file, kind).orElseGet(() -> {
            synchronized (THREAD_LOCKS.computeIfAbsent(file, path -> new Object())) {
                return build(file, kind, key, builder);
            }
        });
    }

    /** $VERBENA_CACHE, else a folder in the user's cache. It may not exist yet. */
    public static Path folder() {
        return folder(System.getenv());
    }

    static Path folder(Map<String, String> environment) {
        return variable(environment, "VERBENA_CACHE")
                .orElseGet(() -> variable(environment, SystemUtils.IS_OS_WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME")
                        .orElseGet(() -> variable(environment, "HOME")
                                .orElseGet(() -> SystemUtils.getUserHome().toPath())
                                .resolve(SystemUtils.IS_OS_MAC ? "Library/Caches" : ".cache"))
                        .resolve("verbena"));
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    private static <T> T build(Path file, ModelKind<T> kind, String key, Supplier<T> builder) {
        Path folder = file.toAbsolutePath().getParent();
        try {
            Files.createDirectories(folder);
            try (FileChannel lock =
                    FileChannel.open(file.resolveSibling(file.getFileName() + ".lock"), CREATE, WRITE)) {
                lock.lock();
                if (read(file, kind).isEmpty()) {
                    write(file, kind, key, builder.get());
                }
            }
        } catch (IOException e) {
            throw new VerbenaException(
                    "Cannot write to the cache in %s (%s). Free some space there, or set VERBENA_CACHE to another folder."
                            .formatted(folder, e.getMessage()),
                    e);
        }
        // Reading it back makes the first run use exactly what later ones will.
        return ModelFile.open(file).read(kind);
    }

    private static <T> void write(Path file, ModelKind<T> kind, String key, T model) throws IOException {
        try {
            ModelFile.write(file, kind, Map.of("key", key), model);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static <T> Optional<T> read(Path file, ModelKind<T> kind) {
        try {
            return Optional.of(ModelFile.open(file).read(kind));
        } catch (VerbenaException missingOrDamaged) {
            return Optional.empty();
        }
    }
}
