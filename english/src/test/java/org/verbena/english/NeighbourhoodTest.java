package org.verbena.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.Neighbourhood.Link;
import org.verbena.english.Neighbourhood.Neighbour;

class NeighbourhoodTest {
    @ParameterizedTest
    @CsvSource({
        "author, NOUN, SYNONYM, writer",
        "publisher, NOUN, DERIVATION, publish",
        "wife, NOUN, HYPERNYM, spouse",
        "spouse, NOUN, HYPONYM, wife",
        "big, ADJECTIVE, SIMILAR, huge",
        "length, NOUN, ATTRIBUTE, long",
        "write, VERB, SYNONYM_OF_DERIVATION, author",
        "author, NOUN, DERIVATION_OF_SYNONYM, write"
    })
    void followsEachLink(String lemma, PartOfSpeech partOfSpeech, Link link, String word) {
        assertThat(new Neighbourhood(lemma, partOfSpeech).follow(link))
                .allMatch(neighbour -> neighbour.link() == link)
                .extracting(Neighbour::word)
                .contains(word);
    }

    @Test
    void tellsHowCommonTheSensesAre() {
        assertThat(new Neighbourhood("die", PartOfSpeech.VERB).follow(1, Link.SYNONYM))
                .allMatch(neighbour -> neighbour.senseRank() == 0)
                .anyMatch(neighbour -> neighbour.word().equals("perish") && neighbour.ownRank() == 0)
                .anyMatch(neighbour -> neighbour.word().equals("go") && neighbour.ownRank() > 5);
    }

    @Test
    void anUnknownWordHasNoNeighbours() {
        assertThat(new Neighbourhood("xyzzy", PartOfSpeech.NOUN).follow(Link.values()))
                .isEmpty();
    }
}
