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
        """)
    void findsThePhraseThatGovernsEachNounPhrase(String sentence, String expected) {
        assertThat(extract(sentence))
                .map(found -> found.phrase().frame() + " " + found.phrase().head() + " "
                        + found.argument().head().word().text())
                .containsExactlyElementsOf(expected == null ? List.of() : List.of(expected.split("; ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Holt did not work for Ashby.                      | do not work for
        Holt didn't live or work in Ashby.                | do not work in; do not live in
        Holt never worked for Ashby.                      | never work for
        Holt is no longer admitted to Ashby.              | no longer admitted to
        It is not owned by Ashby.                         | not owned by
        It was formerly owned and operated by Ashby.      | formerly operated by; formerly owned by
        Holt formerly played for Ashby.                   | formerly play for
        Previously, he played for Ashby.                  | previously play for
        Holt ran unsuccessfully for Ashby.                | unsuccessfully run for
        Holt allegedly worked for Ashby.                  | allegedly work for
        It is partly owned by Ashby.                      | partly owned by
        Holt never married and died in Ashby.             | die in
        Holt not only worked for Ashby.                   | work for
        Holt went on to play for Ashby.                   | play for
        After playing for Ashby, he retired.              | play for
        It can be found in Ashby.                         | found in
        Holt no longer works for Ashby.                   |
        Holt is no longer a member of Ashby.              |
        Holt was formerly the mayor of Ashby.             |
        Holt neither lived nor worked in Ashby.           |
        Holt failed to qualify for Ashby.                 |
        Holt refused to serve as mayor of Ashby.          |
        Holt used to play for Ashby.                      |
        Holt would play for Ashby.                        |
        Holt would retire and live in Ashby.              |
        It was to be built in Ashby.                      |
        Holt is said to be the father of Ashby.           |
        Holt denied working for Ashby.                    |
        Holt left without playing for Ashby.              |
        Holt has no office in Ashby.                      |
        No train runs to Ashby.                           |
        Lee claimed that Holt worked for Ashby.           |
        It is unknown whether Holt worked for Ashby.      |
        Has Holt worked for Ashby?                        |
        """)
    void keepsNegationTimeAndDoubtOrGivesNoPhrase(String sentence, String expected) {
        assertPhrases(sentence, "Ashby", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Holt is a former member of Ashby.                 | Ashby | former member of
        Holt is an ex-member of Ashby.                    | Ashby | ex-member of
        Holt is a former American senator from Ashby.     | Ashby | former senator from
        Holt is the alleged founder of Ashby.             | Ashby | alleged founder of
        Holt is a vice president of Ashby.                | Ashby | vice president of
        Holt is the executive producer of Ashby.          | Ashby | executive producer of
        Holt is the head coach of Ashby.                  | Ashby | head coach of
        Lee is the largest city of Ashby.                 | Ashby | largest city of
        Holt met his former wife Ashby.                   | Ashby | former wife of; meet
        Lee has an operating income of 4100.              | 4100  | operating income of
        Lee has operating income of 4100.                 | 4100  | operating income of
        Lee has a net operating income of 4100.           | 4100  | net operating income of
        The net income of Lee is 4100.                    | 4100  | net income of
        Lee reported a gross profit of 4100.              | 4100  | report gross profit of
        Its maximum depth is 4100.                        | 4100  | maximum depth of
        Lee has a total population of 4100.               | 4100  | population of
        Lee is the beautiful capital of Ashby.            | Ashby | capital of
        Lee is the picturesque old capital of Ashby.      | Ashby | capital of
        Holt is the famous founder of Ashby.              | Ashby | founder of
        Lee is a football club in Ashby.                  | Ashby | club in; football club in
        Spanish is an official language of Ashby.         | Ashby | language of; official language of
        """)
    void keepsTheModifiersThatCarryMeaning(String sentence, String argument, String expected) {
        assertPhrases(sentence, argument, expected);
    }

    private static void assertPhrases(String sentence, String argument, String expected) {
        assertThat(extract(sentence))
                .filteredOn(found -> found.argument().head().word().text().equals(argument))
                .map(found -> found.phrase().text())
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
        List<TextSpan> units = IntStream.range(0, sentence.words().length)
                .mapToObj(i -> new TextSpan(
                        sentence.words()[i],
                        sentence.tags()[i],
                        sentence.starts()[i],
                        sentence.end(i),
                        TextSpan.NO_ENTITIES))
                .toList();
        return Chunker.clauses(units).stream()
                .flatMap(clause -> RelationExtractor.extract(clause).stream())
                .toList();
    }
}
