package org.verbena.training.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.training.text.SentenceReader;
import org.verbena.training.text.TaggedSentence;

class RelationExtractorTest {
    private static final SentenceReader READER = new SentenceReader();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Holt founded Ashby.                             | TRANSITIVE found Ashby
        Ashby was later founded by Holt.                | PASSIVE found Holt
        Holt has worked for Ashby and Lee.              | INTRANSITIVE_PP work Ashby; INTRANSITIVE_PP work Lee
        Ashby is a small village in Kent.               | NOUN_PP village Kent
        Holt (born in Kent) married Lee.                | TRANSITIVE marry Lee; ADJECTIVE_PP born Kent
        Holt grew up in Kent.                           | INTRANSITIVE_PP grow up Kent
        Holt did not work for Ashby.                    |
        Holt didn't work for Ashby.                     |
        """)
    void findsThePhraseThatGovernsEachNounPhrase(String sentence, String expected) {
        assertThat(extract(sentence))
                .map(found -> found.phrase().frame() + " " + found.phrase().head() + " "
                        + found.argument().head().word().text())
                .containsExactlyElementsOf(expected == null ? List.of() : List.of(expected.split("; ")));
    }

    @Test
    void keepsTheTenseTheArticleAndTheOtherArgument() {
        Extraction past = extract("Holt died in Kent.").get(0);

        assertThat(past.tense()).isEqualTo(Tense.PAST);
        assertThat(past.neighbour().head().word().text()).isEqualTo("Holt");
        assertThat(extract("She works in Kent.").get(0).tense()).isEqualTo(Tense.PRESENT);
        assertThat(extract("Ashby is the capital of Kent.").get(0).article()).isEqualTo(Article.DEFINITE);
        assertThat(extract("Ashby is a suburb of Kent.").get(0).article()).isEqualTo(Article.INDEFINITE);
    }

    private static List<Extraction> extract(String text) {
        TaggedSentence sentence = READER.tag(text);
        List<Unit> units = IntStream.range(0, sentence.words().length)
                .mapToObj(i -> new Unit(
                        sentence.words()[i],
                        sentence.tags()[i],
                        sentence.starts()[i],
                        sentence.end(i),
                        Unit.NO_ENTITIES))
                .toList();
        return Chunker.clauses(units).stream()
                .flatMap(clause -> RelationExtractor.extract(clause).stream())
                .toList();
    }
}
