package org.verbena.training.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.training.compatibility.SmallStore.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.VerbenaException;
import org.verbena.training.compatibility.LabelledPairs.Pair;

class LabelledPairsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "poet\thttp://example.org/Student\tcompatible\nsong\tmarried to\tincompatible\trelation\n",
                "\uFEFFpoet,<http://example.org/Student>,TRUE\r\n\r\n\"song\",married to,FALSE,Relation\r\n,,,\r\n",
                "# Ours\nword 1;word 2;Rating\npoet;http://example.org/Student;1,0\nsong;married to;0;relation",
                "Label\tkind\tsubject\tobject\n1\tconcept\tpoet\thttp://example.org/Student\n0\trelation\tsong\tmarried to"
            })
    void readsATableAsItIsSaved(String text, @TempDir Path folder) throws IOException {
        assertThat(read(text, folder))
                .containsExactly(
                        new Pair("", false, node("poet"), node(":Student"), 1, 1),
                        new Pair("", true, node("song"), node("married to"), 0, 0));
    }

    @Test
    void ratingsRunFromTheLowestToTheHighest(@TempDir Path folder) throws IOException {
        assertThat(read("a\tb\t1\na\tc\t4\na\td\t7\n", folder))
                .extracting(Pair::target)
                .containsExactly(0.0, 0.5, 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\tb", "a\tb\tperhaps", "a\tb\t1\tverb", "a\t\"b\t1", "a\tb\tNaN"})
    void aBadLineIsNamed(String line, @TempDir Path folder) {
        assertThatThrownBy(() -> read("a\tb\t1\n" + line, folder))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll("pairs.csv", "line 2");
    }

    private static List<Pair> read(String text, Path folder) throws IOException {
        return LabelledPairs.read(Files.writeString(folder.resolve("pairs.csv"), text));
    }
}
