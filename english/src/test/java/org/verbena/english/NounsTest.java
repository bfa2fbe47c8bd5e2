package org.verbena.english;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NounsTest {
    @ParameterizedTest
    @CsvSource({
        "birth date, date",
        "date of birth, date",
        "dry wine from Spain, wine",
        "address line 2, line",
        "inside diameter, diameter",
        "1984, 1984",
        "'', ''"
    })
    void findsTheHead(String phrase, String head) {
        assertThat(Nouns.head(Words.split(phrase))).isEqualTo(head);
    }

    @ParameterizedTest
    @CsvSource({
        "fresh pasta with sauce, true, true",
        "firmware, true, true",
        "swimming, true, true",
        "arthritis, true, true",
        "responsibility, false, true",
        "building, false, false",
        "water tower, false, false"
    })
    void knowsWhatIsUncountable(String phrase, boolean always, boolean sometimes) {
        assertThat(Nouns.isUncountable(phrase)).isEqualTo(always);
        assertThat(Nouns.canBeUncountable(phrase)).isEqualTo(sometimes);
    }

    @ParameterizedTest
    @CsvSource({"teacher, PERSON", "company, ORGANISATION", "city, REGION", "hotel, BUILDING", "bicycle, VEHICLE"})
    void knowsTheUsualKind(String noun, Kind kind) {
        assertThat(Stream.of(Kind.values()).filter(each -> each.isUsualFor(noun)))
                .containsExactly(kind);
    }

    @ParameterizedTest
    @CsvSource({"entity", "London", "xyzzy"})
    void generalProperAndUnknownNounsHaveNoUsualKind(String noun) {
        assertThat(Kind.values()).noneMatch(kind -> kind.isUsualFor(noun));
    }
}
