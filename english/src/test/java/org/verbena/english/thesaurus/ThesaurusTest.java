package org.verbena.english.thesaurus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.verbena.english.Kind;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Wording;

class ThesaurusTest {
    @Test
    void aLineGivesItsNamesWordingsAndKinds() {
        GeneralRelation height = Thesaurus.parse("""
                # A comment.
                height; stature :: S is O tall | the height of S is O :: S rises to O :: agent > measure
                """).get(0);

        assertThat(height.names()).containsExactly("height", "stature");
        assertThat(templates(height.same())).containsExactly("{s} is {o} tall", "{o} is the height of {s}");
        assertThat(templates(height.narrower())).containsExactly("{s} rises to {o}");
        assertThat(height.subjects()).containsExactly(Kind.PERSON, Kind.ORGANISATION);
        assertThat(height.objects()).isEmpty();
        assertThat(height.values()).containsExactly(ValueKind.MEASURE);
    }

    @Test
    void aTemplateThatNoPhraseSaysIsPassedOver() {
        assertThat(Thesaurus.parse("tester :: when O is away, nobody tests S at all :: :: any > person"))
                .isEmpty();
    }

    @Test
    void aLineWithoutItsKindsIsRefused() {
        assertThatThrownBy(() -> Thesaurus.parse("owner :: O owns S :: ")).hasMessageContaining("owner");
    }

    @Test
    void theBundledThesaurusIsRead() {
        assertThat(Thesaurus.bundled()).hasSizeGreaterThan(1000);
    }

    private static List<String> templates(List<Wording> wordings) {
        return wordings.stream()
                .map(each -> Templates.of(each.phrase(), each.usage()))
                .toList();
    }
}
