package org.verbena.training.paraphrase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.VerbenaException;
import org.verbena.testing.SharedFiles;

class ParaphrasesTest {
    @TempDir
    Path folder;

    @Test
    void readsPpdbWithoutSlotsOrOpposites() throws IOException {
        assertThat(read("""
                        [VB] ||| wed ||| marry ||| PPDB2.0Score=4.1 ||| 0-0 ||| Equivalence
                        [NP] ||| [NP/NP,1] of ||| [NP/NP,1] from ||| PPDB2.0Score=3 ||| 0-0 ||| Equivalence
                        [VB] ||| buy ||| sell ||| PPDB2.0Score=3 ||| 0-0 ||| Exclusion
                        [VB] ||| buy ||| walk ||| PPDB2.0Score=3 |||  ||| Independent
                        [NN] ||| country ||| patriotic ||| PPDB2.0Score=3.1 ||| 0-0 ||| OtherRelated
                        [X] ||| set up ||| found ||| Abstract=0 ||| 0-0
                        """)).containsExactly("wed = marry", "set up = found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wed\tmarry\ncafé, 𠮷\tbar\n",
                "\uFEFFwed\tmarry\t0-0\r\n\r\ncafé, 𠮷\tbar\t0-0 1-0",
                "phrase\tparaphrase\n\t\nwed \t marry\t\ncafé, 𠮷\tbar\t\n",
                "word1,word2\nwed,marry\n\"café, 𠮷\",bar\n,\n",
                "\"wed\";\"marry\"\ncafé, 𠮷;bar\n"
            })
    void readsTwoColumnsHoweverTheyWereSaved(String content) throws IOException {
        assertThat(read(content)).containsExactly("wed = marry", "café, 𠮷 = bar");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '/',
            value = {
                "wed marry / line 1: expected two phrases",
                "wed,marry~alone / line 2: expected two phrases",
                "0,wed,marry / line 1: the first column seems to be a row number",
                "[X] ||| a ||| b~[X] ||| cut / line 2: expected a PPDB rule",
                "~ / holds no pairs"
            })
    void namesTheCauseOfAFault(String content, String message) {
        assertThatThrownBy(() -> read(content.replace('~', '\n')))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll("pairs.txt", message);
    }

    @Test
    void readsEveryPairOfARealFile() {
        Path file = SharedFiles.get("data/formats/ppdb-1.0-xl-lexical.tsv.gz");
        assertThat(read(file).size()).isEqualTo(374_553);
    }

    @Test
    void wordNetGivesSynonymsDerivationsAndParticiples() {
        assertThat(WordNetParaphrases.of("write"))
                .contains("compose", "writer", "written")
                .doesNotContain("write");
        assertThat(WordNetParaphrases.of("in")).isEmpty();
    }

    private List<String> read(String content) throws IOException {
        return read(Files.writeString(folder.resolve("pairs.txt"), content));
    }

    private static List<String> read(Path file) {
        List<String> pairs = new ArrayList<>();
        ParaphraseFiles.read(file, (phrase, paraphrase) -> pairs.add(phrase + " = " + paraphrase));
        return pairs;
    }
}
