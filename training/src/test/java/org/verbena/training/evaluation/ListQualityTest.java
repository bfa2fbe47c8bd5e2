package org.verbena.training.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;

class ListQualityTest {
    @TempDir
    Path folder;

    @Test
    void aTemplateHasItsGradeInAnyTenseOrVoiceButNotReversed() throws IOException {
        GradedTemplates graded = read("""
                urn:owner\t{o} owns {s}\tsame
                urn:owner\t{o} bought {s}\tnarrower
                urn:other\t{s} is near {o}\tsame
                """);
        Map<String, List<Phrase>> lists = Map.of(
                "urn:owner",
                        phrases("{s} was owned by {o}", "{s} was bought by {o}", "{s} owns {o}", "{s} lies in {o}"),
                "urn:other", List.of());

        assertThat(ListQuality.of(graded.properties(), lists::get, graded))
                .isEqualTo(new ListQuality(2, 0.5, 0, 0.5, 0.5, 0.5, 0.5));
    }

    @Test
    void anUnknownGradeIsRefused() {
        assertThatThrownBy(() -> read("urn:owner\t{o} owns {s}\tfine\n")).hasMessageContaining("same, broader");
    }

    private GradedTemplates read(String rows) throws IOException {
        return GradedTemplates.read(List.of(Files.writeString(folder.resolve("graded.tsv"), rows)));
    }

    private static List<Phrase> phrases(String... templates) {
        return Stream.of(templates)
                .map(each -> PhraseParser.parse(each, Direction.FORWARD)
                        .orElseThrow()
                        .phrase())
                .toList();
    }
}
