package org.verbena.english.clause;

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
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.english.Words;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.Realiser.RelativePronoun;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Wording;

class TypedTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {s} is {o} metres above sea level | is … metres above sea level | Ann is 7 metres above sea level.
            {s} has an income of ${o} | have income of | Ann has an income of $7.
            {s}'s nationality is {o} | …'s nationality is | Ann's nationality is 7.
            {s} works as a {o} | work as | Ann works as a 7.
            {s} has played for {o} | play for | Ann has played for 7.
            {o} is the capital of {s} | capital of | 7 is the capital of Ann.
            {o} owns {s} | owned by | 7 owns Ann.
            In {o}, {s} won Gold! | In …, … won Gold! | In 7, Ann won Gold!
            {s}({o}) | …(…) | Ann(7).
            die in | die in | Ann died in 7.
            comes from | come from | Ann comes from 7.
            capital of | capital of | Ann is the capital of 7.
            has written | write | Ann has written 7.
            no longer plays for | no longer plays for | Ann no longer plays for 7.
            first flew on | first fly on | Ann first flew on 7.
            lies on the River | lie on river | Ann lies on the River 7.
            lives happily in | lives happily in | Ann lives happily in 7.
            isn't part of | isn't part of | Ann isn't part of 7.
            """)
    void saysWhatWasTyped(String typed, String phrase, String sentence) {
        assertThat(Realiser.sentence(filled(typed, NounPhrase.value("7")))).isEqualTo(sentence);
        assertThat(read(typed).phrase().text()).isEqualTo(phrase);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "is the", "is {o} metres high", "{S} likes {O}", "50% share in"})
    void refusesWhatWouldNotComeBack(String typed) {
        assertThat(TypedText.read(typed, Direction.FORWARD)).isEmpty();
    }

    @Test
    void doublesNoArticleOrFullStop() {
        NounPhrase navy = NounPhrase.name("Royal Navy").with(Determiner.DEFINITE);
        assertThat(Realiser.sentence(filled("{s} left the {o}", navy))).isEqualTo("Ann left the Royal Navy.");
        assertThat(Realiser.sentence(filled("{s} left {o}.", NounPhrase.name("Acme Inc."))))
                .isEqualTo("Ann left Acme Inc.");
    }

    @Test
    void onlyAPredicateCanBeARelativeClause() {
        Clause high = filled("{s} is {o} metres up", NounPhrase.value("7"));
        assertThat(Realiser.text(Realiser.subjectRelative(high, RelativePronoun.THAT)))
                .isEqualTo("that is 7 metres up");
        Wording fronted = read("In {o}, {s} won");
        assertThat(Templates.embeddable(fronted.phrase(), fronted.usage())).isEmpty();
    }

    @Property(tries = 300)
    void everyTemplateComesBack(@ForAll("templates") String template) {
        Wording wording = read(template);
        assertThat(Templates.of(wording.phrase(), wording.usage())).isEqualTo(template);
        assertThat(wording.reversed().reversed()).isEqualTo(wording);
    }

    @Provide
    Arbitrary<String> templates() {
        Arbitrary<String> words = Arbitraries.of(Words.split("is was has the a not of by in Plays died $ 's , . é { 7"))
                .list()
                .ofMaxSize(4)
                .map(Words::join);
        return words.list()
                .ofSize(3)
                .flatMap(parts -> Arbitraries.of(List.of("%s {s} %s {o} %s", "%s{o}%s{s}%s"))
                        .map(shape -> Words.join(Words.split(shape.formatted(parts.toArray())))));
    }

    private static Wording read(String typed) {
        return TypedText.read(typed, Direction.FORWARD).orElseThrow();
    }

    private static Clause filled(String typed, NounPhrase object) {
        Wording wording = read(typed);
        return Clause.of(wording.phrase(), wording.usage())
                .with(Slot.SUBJECT, NounPhrase.name("Ann"))
                .with(Slot.OBJECT, object);
    }
}
