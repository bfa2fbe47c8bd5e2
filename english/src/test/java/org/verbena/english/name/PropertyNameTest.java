package org.verbena.english.name;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.Words;
import org.verbena.english.vectors.WordVectors;

class PropertyNameTest {
    private static final Signature.End ANYTHING = Signature.End.of(ArgumentType.UNKNOWN, List.of());

    @ParameterizedTest
    @CsvSource({
        "written by, PASSIVE, write, true, ''",
        "is run by, PASSIVE, run, true, ''",
        "located in, PASSIVE, locate, true, ''",
        "letter signed by, PASSIVE, sign, true, letter",
        "writes, ACTIVE, write, false, ''",
        "co-writes, ACTIVE, write, false, ''",
        "directly precedes, ACTIVE, precede, false, ''",
        "region served, ACTIVE, serve, false, ''",
        "shelf contains book, ACTIVE, contain, false, shelf",
        "is author of, ROLE, author, true, author",
        "chapter in book, ROLE, chapter, true, chapter",
        "date of birth, ATTRIBUTE, date, false, ''",
        "has river mouth, ATTRIBUTE, mouth, false, river",
        "drive shaft, ATTRIBUTE, shaft, false, drive"
    })
    void readsTheForm(String name, PropertyName.Form form, String stem, boolean converse, String subjectNouns) {
        PropertyName read = PropertyName.parse(
                name, new Signature(ANYTHING, Signature.End.of(ArgumentType.THING, List.of("book"))));
        assertThat(read.form()).isEqualTo(form);
        assertThat(read.stem()).isEqualTo(stem);
        assertThat(read.isConverse()).isEqualTo(converse);
        assertThat(read.subjectNouns()).isEqualTo(Words.split(subjectNouns));
    }

    @Test
    void theValueTellsAPluralNounFromAVerb() {
        assertThat(parse("wins", ArgumentType.EVENT).form()).isEqualTo(PropertyName.Form.ACTIVE);
        assertThat(parse("wins", ArgumentType.NUMBER).form()).isEqualTo(PropertyName.Form.ATTRIBUTE);
    }

    @Test
    void onlyAWordByItselfMayBeEitherNounOrVerb() {
        assertThat(parse("hosts", ArgumentType.THING).verbShare()).isStrictlyBetween(0.0, 1.0);
        assertThat(parse("has host", ArgumentType.THING).verbShare()).isZero();
        assertThat(parse("works for", ArgumentType.THING).verbShare()).isOne();
    }

    @Property(seed = "4", tries = 5000)
    void anyRunOfWordsIsRead(@ForAll("names") String name, @ForAll ArgumentType value) {
        PropertyName read = parse(name, value);
        if (read.form() != PropertyName.Form.ATTRIBUTE) {
            assertThat(read.words()).isNotEmpty();
            assertThat(read.stem()).isNotEmpty();
        }
        if (read.form() != PropertyName.Form.ROLE) {
            assertThat(read.words()).isSubsetOf(WordVectors.words(name));
        }
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(
                        Words.split(
                                "has is been of by the a this formerly owned owns owner 3 zzq in up part running number total count date can co- & 名"))
                .list()
                .ofMaxSize(5)
                .map(Words::join);
    }

    private static PropertyName parse(String name, ArgumentType value) {
        return PropertyName.parse(name, new Signature(ANYTHING, Signature.End.of(value, List.of())));
    }
}
