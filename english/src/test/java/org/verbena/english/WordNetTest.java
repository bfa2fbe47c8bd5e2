package org.verbena.english;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.english.PartOfSpeech.ADJECTIVE;
import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;

import java.util.List;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.dictionary.Dictionary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WordNetTest {
    private final WordNet wordNet = WordNet.get();

    @ParameterizedTest
    @EnumSource
    void findsEveryLemmaAndReadsEverySynset(PartOfSpeech partOfSpeech) {
        assertThat(wordNet.lemmas(partOfSpeech))
                .hasSizeGreaterThan(4000)
                .allMatch(lemma -> wordNet.has(lemma, partOfSpeech));
        assertThat(wordNet.synsets(partOfSpeech))
                .allMatch(synset -> !synset.words().isEmpty() && synset.partOfSpeech() == partOfSpeech);
        assertThat(wordNet.has("", partOfSpeech)).isFalse();
        assertThat(wordNet.has("żółw", partOfSpeech)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            died, VERB, die
            born, VERB, bear
            founded, VERB, found
            found, VERB, find
            starring, VERB, star
            singing, VERB, sing
            seed, VERB, seed
            studies, VERB, study
            years, NOUN, year
            species, NOUN, species
            Children, NOUN, child
            largest, ADJECTIVE, large
            Xyzzies, NOUN, Xyzzies
            """)
    void findsLemmas(String word, PartOfSpeech partOfSpeech, String lemma) {
        assertThat(wordNet.lemma(word, partOfSpeech)).isEqualTo(lemma);
    }

    @Test
    void followsLinksBetweenMeanings() {
        Synset wife = wordNet.senses("wife", NOUN).get(0);
        assertThat(wife.lexicographerFile()).isEqualTo("noun.person");
        assertThat(wife.hypernyms()).anyMatch(above -> above.words().contains("spouse"));
        assertThat(wife.hypernyms().get(0).hyponyms()).contains(wife);
        assertThat(wordNet.senses("London", NOUN).get(0).isInstance()).isTrue();
    }

    @Test
    void knowsHowVerbsAreUsed() {
        assertThat(wordNet.senses("die", VERB).get(0).isTransitive()).isFalse();
        assertThat(wordNet.senses("publish", VERB).get(0).isTransitive()).isTrue();
        assertThat(wordNet.useCount("die", VERB)).isGreaterThan(wordNet.useCount("die", NOUN));
    }

    /** When this fails, extJWNL's counts are whole, and WordNetDatabase need not read their table itself. */
    @Test
    void countsTheUsesThatTheLibraryMisses() throws JWNLException {
        assertThat(wordNet.useCount("only", ADJECTIVE)).isGreaterThan(100);
        assertThat(Dictionary.getDefaultResourceInstance().getIndexWord(POS.ADJECTIVE, "only").getSenses().stream()
                        .flatMap(sense -> sense.getWords().stream())
                        .filter(word -> word.getLemma().equals("only")))
                .isNotEmpty()
                .allMatch(word -> word.getUseCount() == 0);
    }

    @Test
    void threadsReadTheSameSenses() {
        List<String> lemmas = wordNet.lemmas(ADJECTIVE).subList(0, 3000);
        assertThat(lemmas.parallelStream()
                        .filter(lemma -> wordNet.senses(lemma, ADJECTIVE).stream()
                                .anyMatch(sense -> sense.words().stream().noneMatch(lemma::equalsIgnoreCase))))
                .isEmpty();
    }
}
