package org.verbena.training.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.VerbenaException;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;

class SharedCacheTest {
    private static final ModelKind<String> TEXT =
            new ModelKind<>("text", String.class, (text, out) -> out.writeString(text), ModelInput::readString);

    @TempDir
    Path folder;

    @Test
    void buildsEachKeyOnce() {
        AtomicInteger builds = new AtomicInteger();
        List<CompletableFuture<String>> askers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> SharedCache.get(folder, TEXT, "a", () -> "build " + builds.incrementAndGet()),
                        task -> new Thread(task).start()))
                .limit(8)
                .toList();
        assertThat(askers).map(CompletableFuture::join).containsOnly("build 1");
        assertThat(SharedCache.get(folder, TEXT, "b", () -> "other")).isEqualTo("other");
    }

    @Test
    void newCodeRebuildsAModelOnlyIfItsPlanDiffers() {
        List<String> log = new ArrayList<>();

        assertThat(planned("code 1", "plan A", log)).isEqualTo("by code 1");
        assertThat(planned("code 1", "plan A", log)).isEqualTo("by code 1");
        assertThat(planned("code 2", "plan A", log)).isEqualTo("by code 1");
        assertThat(planned("code 3", "plan B", log)).isEqualTo("by code 3");

        assertThat(log)
                .containsExactly("code 1 plans", "code 1 builds", "code 2 plans", "code 3 plans", "code 3 builds");
    }

    private String planned(String code, String key, List<String> log) {
        return SharedCache.get(folder, code, TEXT, () -> {
            log.add(code + " plans");
            return new SharedCache.Plan<>(key, () -> {
                log.add(code + " builds");
                return "by " + code;
            });
        });
    }

    @Test
    void oneModelMayBeBuiltFromAnother() {
        assertThat(SharedCache.get(
                        folder, TEXT, "outer", () -> SharedCache.get(folder, TEXT, "inner", () -> "x") + "y"))
                .isEqualTo("xy");
    }

    @Test
    void rebuildsADamagedEntry() throws IOException {
        SharedCache.get(folder, TEXT, "a", () -> "old");
        try (Stream<Path> files = Files.list(folder)) {
            Path model = files.filter(file -> file.toString().endsWith(".model"))
                    .findAny()
                    .orElseThrow();
            byte[] bytes = Files.readAllBytes(model);
            bytes[bytes.length - 5] ^= 1;
            Files.write(model, bytes);
        }
        assertThat(SharedCache.get(folder, TEXT, "a", () -> "new")).isEqualTo("new");
    }

    @Test
    void saysWhatToDoWhenItCannotWrite() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatThrownBy(() -> SharedCache.get(file, TEXT, "a", () -> "x"))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining("VERBENA_CACHE");
    }

    @Test
    void theEnvironmentChoosesTheFolder() {
        assertThat(SharedCache.folder(Map.of("VERBENA_CACHE", "mine", "XDG_CACHE_HOME", "x")))
                .isEqualTo(Path.of("mine"));
        assertThat(SharedCache.folder(Map.of("VERBENA_CACHE", "", "XDG_CACHE_HOME", "x", "LOCALAPPDATA", "x")))
                .isEqualTo(Path.of("x", "verbena"));
    }
}
