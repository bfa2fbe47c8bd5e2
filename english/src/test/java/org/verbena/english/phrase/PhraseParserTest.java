package org.verbena.english.phrase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.english.Words;
import org.verbena.english.clause.Templates;

class PhraseParserTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            was married to, ADJECTIVE_PP, married to, {s} was married to {o}
            married to, ADJECTIVE_PP, married to, {s} is married to {o}
            died in, INTRANSITIVE_PP, die in, {s} died in {o}
            die in, INTRANSITIVE_PP, die in, {s} died in {o}
            passed away in, INTRANSITIVE_PP, pass away in, {s} passed away in {o}
            works for, INTRANSITIVE_PP, work for, {s} works for {o}
            study at, INTRANSITIVE_PP, study at, {s} studies at {o}
            take place in, INTRANSITIVE_PP, take place in, {s} takes place in {o}
            has a population of, INTRANSITIVE_PP, have population of, {s} has a population of {o}
            consists of, INTRANSITIVE_PP, consist of, {s} consists of {o}
            starred in, INTRANSITIVE_PP, star in, {s} starred in {o}
            lies north of, INTRANSITIVE_PP, lie north of, {s} lies north of {o}
            have budget of, INTRANSITIVE_PP, have budget of, {s} has a budget of {o}
            may be identical to, INTRANSITIVE_PP, may be identical to, {s} may be identical to {o}
            got married to, ADJECTIVE_PP, married to, {s} was married to {o}
            set in, ADJECTIVE_PP, set in, {s} is set in {o}
            updated version of, NOUN_PP, updated version of, {s} is an updated version of {o}
            isn't part of, NOUN_PP, not part of, {s} is not part of {o}
            starring, TRANSITIVE, star, {s} stars {o}
            wrote, TRANSITIVE, write, {s} wrote {o}
            has written, TRANSITIVE, write, {s} wrote {o}
            influence, TRANSITIVE, influence, {s} influences {o}
            found, TRANSITIVE, found, {s} founded {o}
            founded by, PASSIVE, founded by, {s} was founded by {o}
            is owned by, PASSIVE, owned by, {s} is owned by {o}
            born in, ADJECTIVE_PP, born in, {s} was born in {o}
            located in, ADJECTIVE_PP, located in, {s} is located in {o}
            close to, ADJECTIVE_PP, close to, {s} is close to {o}
            called, ADJECTIVE_PP, called, {s} is called {o}
            Capital of, NOUN_PP, capital of, {s} is the capital of {o}
            is a city in, NOUN_PP, city in, {s} is a city in {o}
            member of, NOUN_PP, member of, {s} is a member of {o}
            part of, NOUN_PP, part of, {s} is part of {o}
            place of birth of, NOUN_PP, place of birth of, {s} is the place of birth of {o}
            ISBN of, NOUN_PP, ISBN of, {s} is the ISBN of {o}
            {o} is the capital of {s}, NOUN_PP, capital of, {o} is the capital of {s}
            {s} has {o} pages, TRANSITIVE, have pages, {s} has {o} pages
            {s} is {o} long, ADJECTIVE_PP, long, {s} is {o} long
            """)
    void readsFrameCitationFormAndUsage(String typed, Frame frame, String citation, String template) {
        Wording wording = PhraseParser.parse(typed, Direction.FORWARD).orElseThrow();
        assertThat(Templates.of(wording.phrase(), wording.usage())).isEqualTo(template);
        assertThat(wording.phrase().frame()).isEqualTo(frame);
        assertThat(wording.phrase().text()).isEqualTo(citation);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "?!", "is the", "1984", "{s} {o}"})
    void findsNoPhraseWithoutWords(String typed) {
        assertThat(PhraseParser.parse(typed, Direction.FORWARD)).isEmpty();
    }

    @Property(tries = 3000, seed = "1")
    void anyTextGivesAPhraseWithBothSlotsOrNothing(@ForAll("texts") String typed) {
        assertThat(PhraseParser.parse(typed, Direction.FORWARD).stream())
                .map(wording -> Templates.of(wording.phrase(), wording.usage()))
                .allMatch(template -> template.matches("\\S+( \\S+)+")
                        && StringUtils.countMatches(template, "{s}") == 1
                        && StringUtils.countMatches(template, "{o}") == 1);
    }

    @Provide
    Arbitrary<String> texts() {
        List<String> words = Words.split("""
                is was has been got a the same of by in up not may first directly born found set wrote owned starring
                place pages north {s} {o} { ISBN 7 - é""");
        return Arbitraries.oneOf(
                Arbitraries.of(words).list().ofMaxSize(5).map(Words::join),
                Arbitraries.strings().ofMaxLength(20));
    }
}
