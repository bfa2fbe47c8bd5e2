package org.verbena.english.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.model.ModelFile;

class WordVectorsTest {
    private static final WordVectors TABLE = WordVectors.from(Map.of(
            "cafe", new float[] {1, 0, 0},
            "town", new float[] {0, 1, 0},
            "##s", new float[] {0, 0, 1},
            "of", new float[] {0, 0, -0.1f}));

    @Test
    void ignoresCaseAccentsAndPunctuation() {
        assertThat(TABLE.of("CAFÉ!").orElseThrow()).containsExactly(1, 0, 0);
        assertThat(WordVectors.words("Ｚoë's 𝐀BC_𠮷 d'été")).containsExactly("zoe", "s", "abc", "𠮷", "d", "ete");
    }

    @Test
    void weighsTheWordsOfAPhraseByTheirLength() {
        assertThat(TABLE.of("town of").orElseThrow()).containsExactly(new float[] {0, .995f, -.0995f}, within(.001f));
    }

    @Test
    void spellsAnUnknownWordFromPiecesAndWords() {
        assertThat(TABLE.of("towns").orElseThrow()).containsExactly(new float[] {0, .970f, .243f}, within(.001f));
        assertThat(TABLE.of("towncafe").orElseThrow()).containsExactly(new float[] {.707f, .707f, 0}, within(.001f));
    }

    @Test
    void givesNothingForWhatItCannotSpell() {
        assertThat(TABLE.of("townie")).isEmpty();
        assertThat(TABLE.of(" - ")).isEmpty();
        assertThat(TABLE.of("townie cafe").orElseThrow()).containsExactly(1, 0, 0);
    }

    @Test
    void survivesAModelFile(@TempDir Path folder) {
        Path file = folder.resolve(WordVectors.KIND.fileName());
        ModelFile.write(file, WordVectors.KIND, Map.of(), TABLE);
        WordVectors read = ModelFile.open(file).read(WordVectors.KIND);
        assertThat(read.width()).isEqualTo(3);
        assertThat(read.of("towns of cafe").orElseThrow())
                .containsExactly(TABLE.of("towns of cafe").orElseThrow());
    }

    @Property(tries = 200, seed = "1")
    void aByteAComponentKeepsTheDirection(
            @ForAll @Size(min = 1, max = 40) float[] raw, @ForAll @FloatRange(min = 1, max = 9) float first) {
        float[] vector = new float[raw.length];
        for (int i = 0; i < raw.length; i++) {
            vector[i] = i == 0 ? first : raw[i] % 10;
        }
        float[] stored = WordVectors.from(Map.of("word", vector)).of("word").orElseThrow();
        assertThat(WordVectors.cosine(vector, stored)).isGreaterThan(.999);
    }
}
