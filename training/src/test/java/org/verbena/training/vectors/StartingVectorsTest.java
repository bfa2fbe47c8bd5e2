package org.verbena.training.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.core.embedding.StartingVectors;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.testing.SharedFiles;

class StartingVectorsTest {
    private static final WordVectors SMALL =
            WordVectors.from(Map.of("car", new float[] {1, 0}, "auto", new float[] {1, 0}, "pear", new float[] {0, 1}));

    @TempDir
    Path folder;

    @Test
    void theDefaultTableKnowsWhichWordsAreAlike() {
        WordVectors defaults = DefaultVectors.load(Progress.SILENT);
        assertThat(defaults.width()).isEqualTo(256);
        assertCloser(word -> defaults.of(word).orElseThrow(), "car", "automobile", "banana");
        assertCloser(word -> defaults.of(word).orElseThrow(), "died in", "place of death", "born in");
        assertCloser(word -> defaults.of(word).orElseThrow(), "megabridges", "viaduct", "singer");
        StartingVectors start = StartingVectors.of(defaults, 100);
        assertThat(start.of("car").orElseThrow()).hasSize(100);
        assertCloser(word -> start.of(word).orElseThrow(), "car", "automobile", "banana");
    }

    @Test
    void narrowVectorsArePaddedAndAMissingWordFollowsItsSynonym() throws IOException {
        StartingVectors start = read("Car 9 9 9\ncar 0 0 2\nCAR 7 7 7\nPear 3 4 0\n", 4);
        assertThat(start.of("car").orElseThrow()).containsExactly(0, 0, 1, 0);
        assertThat(start.of("pear").orElseThrow()).containsExactly(new float[] {.6f, .8f, 0, 0}, within(1e-6f));
        assertThat(start.of("auto").orElseThrow()).containsExactly(new float[] {0, 0, 1, 0}, within(1e-6f));
        assertThat(start.of("unspellable")).isEmpty();
    }

    @Test
    void wideVectorsKeepTheirPrincipalComponents() throws IOException {
        StartingVectors start = read("car 0 0 0 5 1\nvan 0 0 0 5 0\npear 0 0 5 0 1\nplum 0 0 5 0 0\n", 2);
        assertThat(start.of("car").orElseThrow()).hasSize(2);
        assertCloser(word -> start.of(word).orElseThrow(), "car", "van", "pear");
    }

    @Test
    void fewerWordsThanComponentsAreEnough() throws IOException {
        StartingVectors start = read("car 1 0 0 5 1\nvan 0 0 0 5 0\npear 0 1 5 0 1\n", 4);
        assertCloser(word -> start.of(word).orElseThrow(), "car", "van", "pear");
    }

    @Test
    void realGloveVectorsCoverWordsThatTheyLack() {
        Path file = SharedFiles.get("data/formats/glove.6B.50d.part.txt.gz");
        StartingVectors start =
                UserVectors.read(file, Set.of(), DefaultVectors.load(Progress.SILENT), 100, Progress.SILENT);
        assertCloser(word -> start.of(word).orElseThrow(), "footballers", "player", "river");
    }

    private StartingVectors read(String content, int width) throws IOException {
        Path file = Files.writeString(folder.resolve("vectors.txt"), content);
        return UserVectors.read(file, Set.of("car"), SMALL, width, Progress.SILENT);
    }

    private static void assertCloser(Function<String, float[]> vectors, String word, String near, String far) {
        assertThat(WordVectors.cosine(vectors.apply(word), vectors.apply(near)))
                .as("%s and %s, against %s", word, near, far)
                .isGreaterThan(WordVectors.cosine(vectors.apply(word), vectors.apply(far)) + .1);
    }
}
