package org.verbena.training.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.phrase.Direction;

class ScoreTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
        occupation of, INVERSE, main occupation of, INVERSE, 1, 0
        die in,        FORWARD, died in,            FORWARD, 1, 1
        die in,        FORWARD, die in,             INVERSE, 1, 0
        write,         INVERSE, written by,         FORWARD, 1, 1
        write,         FORWARD, written by,         FORWARD, 1, 0
        member of,     FORWARD, is a member of,     FORWARD, 1, 1
        study at,      FORWARD, study law at,       FORWARD, 0, 0
        """)
    void matchesSoftlyByStemsAndStrictlyByDirectionToo(
            String gold, Direction goldDirection, String found, Direction direction, int soft, int strict) {
        Score score = Score.of(
                new RankedLexicon(Map.of("p", List.of(StemmedPhrase.of(gold, goldDirection)))),
                new RankedLexicon(Map.of("p", List.of(StemmedPhrase.of(found, direction)))));

        assertThat(score).isEqualTo(new Score(1, 1, 1, soft, strict));
    }

    @Test
    void averagesOverAllPhrasesOfTheGoldsProperties() throws IOException {
        RankedLexicon gold = table(
                "urn:a\tdie in\tforward\nurn:a\tdeath place of\tinverse\nurn:b\tcross\tforward\nurn:c\town\tforward\n");
        RankedLexicon found = table(
                "\uFEFFproperty\tphrase\tdirection\r\nurn:a\tdie in\tforward\t0.9\r\n\r\n\"urn:b\"\t\"span\"\t\"FORWARD\"\r\nurn:other\tcross\tforward\r\n");

        Score score = Score.of(gold, found);
        assertThat(score.precision()).isEqualTo(0.5);
        assertThat(score.recall()).isEqualTo(0.25);
        assertThat(score.f1()).isEqualTo(1 / 3.0);
    }

    @Test
    void aRowWithoutADirectionIsRefusedByItsLine() {
        assertThatThrownBy(() -> table("urn:a\tdie in\tforward\nurn:a\tborn in\n"))
                .hasMessageContaining("line 2");
    }

    private RankedLexicon table(String rows) throws IOException {
        return RankedLexicon.read(Files.writeString(Files.createTempFile(folder, "lexicon", ".tsv"), rows));
    }
}
