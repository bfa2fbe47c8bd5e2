package org.verbena.compatibility.meaning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.Words;

class RelationNameTest {
    @ParameterizedTest
    @CsvSource({
        "written by, PASSIVE, write, true, ''",
        "is run by, PASSIVE, run, true, ''",
        "letter signed by, PASSIVE, sign, true, letter",
        "writes, ATTRIBUTE, write, false, ''",
        "is author of, ROLE, author, true, author",
        "chapter in book, ROLE, chapter, true, chapter",
        "date of birth, ATTRIBUTE, date, false, ''",
        "has river mouth, ATTRIBUTE, mouth, false, river",
        "shelf contains book, SENTENCE, contain, false, shelf"
    })
    void readsTheForm(String name, RelationName.Form form, String stem, boolean converse, String owners) {
        RelationName read = RelationName.parse(name, Set.of("book"));
        assertThat(read.form()).isEqualTo(form);
        assertThat(read.stem()).isEqualTo(stem);
        assertThat(read.isConverse()).isEqualTo(converse);
        assertThat(read.owners()).isEqualTo(Words.setOf(owners));
    }

    @Property(seed = "4", tries = 300)
    void anyRunOfWordsIsRead(@ForAll("names") String name) {
        RelationName read = RelationName.parse(name, Set.of());
        assertThat(read.verbShare()).isBetween(0.0, 1.0);
        assertThat(Words.split(name)).containsAll(read.words());
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(Words.split("has is of by the formerly owned owns owner 3 zzq in part running"))
                .list()
                .ofMaxSize(5)
                .map(Words::join);
    }
}
