package org.verbena.store.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.VerbenaException;

class ModelFileTest {
    private static final ModelKind<String> WORD =
            new ModelKind<>("word", String.class, (word, out) -> out.writeString(word), ModelInput::readString);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() {
        GenerationWriter writer = new GenerationWriter(folder, Map.of("language", "en"));
        writer.put(WORD, "coupé 𝄞");
        writer.finish();
        file = folder.resolve(WORD.fileName());
    }

    @Test
    void readsBackContentAndManifest() {
        Generation generation = Generation.open(folder);
        assertThat(generation.get(WORD)).isEqualTo("coupé 𝄞");
        assertThat(generation.manifest()).containsEntry("language", "en");
    }

    @Test
    void noticesEveryChangedByteAndEveryCut() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int i = 0; i < whole.length; i++) {
            byte[] changed = whole.clone();
            changed[i] ^= 0x10;
            for (byte[] bad : new byte[][] {changed, Arrays.copyOf(whole, i)}) {
                Files.delete(file);
                Files.write(file, bad);
                assertThatThrownBy(() -> Generation.open(folder))
                        .isInstanceOf(VerbenaException.class)
                        .hasMessageContaining(file.toString());
            }
        }
    }

    @Test
    void tellsTooNewFromTooOld() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[4] = 9;
        Files.write(file, bytes);
        assertThatThrownBy(() -> ModelFile.open(file)).hasMessageContainingAll("too new", "format 9", "format 1");
        bytes[4] = 0;
        Files.write(file, bytes);
        assertThatThrownBy(() -> ModelFile.open(file)).hasMessageContainingAll("too old", "format 0", "format 1");
    }

    @Test
    void noticesAMissingFile() throws IOException {
        Files.delete(file);
        assertThatThrownBy(() -> Generation.open(folder)).hasMessageContainingAll("missing", "verbena build");
    }
}
