package org.verbena.training.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import opennlp.tools.ml.BeamSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceReaderTest {
    private final SentenceReader reader = new SentenceReader();

    @Test
    void splitsAtFullStopsAndLineBreaksButNotAtInitials() {
        assertThat(reader.split("John F. Kennedy died in Dallas. He was 46.\r\nA heading\nMore text."))
                .containsExactly("John F. Kennedy died in Dallas.", "He was 46.", "A heading", "More text.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "K. L. Webb preached in Mt. Harlow and \"Ft. Dalby\".",
                "Amos Pike Sr. retired from Hale Bros. Ltd. on Jan. 5.",
                "Sgt. Lee met Gov. Ray (approx. 1900) at Warner Bros. Records.",
                "He worked for Rook Inc."
            })
    void splitsAtAnAbbreviationOnlyBeforeAPlainlyNewSentence(String sentence) {
        assertThat(reader.split("It was cold. " + sentence + " The rest is known."))
                .containsExactly("It was cold.", sentence, "The rest is known.");
        assertThat(reader.split(sentence + " Holt is its founder.")).containsExactly(sentence, "Holt is its founder.");
    }

    @Test
    void keepsNumbersAccentsAndHyphensWhole() {
        assertThat(words("Besançon (a well-known town) has 116,466.5 \"people\"."))
                .containsExactly(
                        "Besançon", "(", "a", "well-known", "town", ")", "has", "116,466.5", "\"", "people", "\"", ".");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The bridge was opened in 1932 and is owned by the state government.",
                "She studied law at Leiden University before moving to Zürich with her second husband.",
                "Glorpington is a quixotically re-named village that lies 14 km north-east of the river's mouth.",
                "Its sequel, written and directed by the same pair, has never been released."
            })
    void tagsAsOpenNlpDoesWithABeamOfOne(String sentence) {
        Token[] words = reader.tag(sentence).words();
        var factory = OpenNlpModels.TAGS.getFactory();
        List<String> expected = new BeamSearch(1, OpenNlpModels.TAGS.getArtifact("pos.model"))
                .bestSequence(
                        words(sentence).toArray(String[]::new),
                        null,
                        factory.getPOSContextGenerator(),
                        (at, tokens, before, tag) ->
                                UniversalTags.possible(tokens[at]).test(tag))
                .getOutcomes();

        assertThat(OpenNlpModels.TAGGER.tag(words)).containsExactlyElementsOf(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Holt founded the company.                 | founded | PAST
        The company was later founded in Kent.    | founded | PARTICIPLE
        It is a company founded in Kent.          | founded | PARTICIPLE
        Founded in Kent, it makes boats.          | Founded | PARTICIPLE
        It is a company that moved to Kent.       | moved   | PAST
        It was built in 1900 and sold in 1920.    | sold    | PARTICIPLE
        He was born in 1900 and died in 1950.     | died    | PAST
        The Seine rises in France.                | rises   | PRESENT
        Holt, a poet, wrote in French.            | wrote   | PAST
        She lives in Kent and is writing a book.  | lives   | PRESENT
        She lives in Kent and is writing a book.  | writing | GERUND
        It is the city's oldest bridge.           | 's      | GENITIVE
        Holt met her husband in Kent.             | her     | POSSESSIVE
        Holt met her in Kent.                     | her     | PRONOUN
        Turing studied at Cambridge.              | studied | PAST
        Spanish is the language of Spain.         | Spanish | PROPER
        Having studied law, she left.             | Having  | GERUND
        She moved to New York.                    | New     | PROPER
        """)
    void tellsApartWhatTheUniversalTagsMerge(String sentence, String word, Tag expected) {
        assertThat(reader.tag(sentence).tags()[words(sentence).indexOf(word)]).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 300)
    void wordsCoverTheTextInOrderAndSplitNoCharacter(@ForAll("texts") String text) {
        TaggedSentence sentence = reader.tag(text);
        int covered = 0;
        for (int i = 0; i < sentence.words().length; i++) {
            assertThat(text.substring(covered, sentence.starts()[i]).replace('\u00A0', ' '))
                    .isBlank();
            assertThat(Character.isLowSurrogate(text.charAt(sentence.starts()[i])))
                    .isFalse();
            covered = sentence.end(i);
        }
        assertThat(text.substring(covered).replace('\u00A0', ' ')).isBlank();
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "a", "Z", "é", "𠮷", "😀", "n't", "'s", "’", "“", "\"", "(", ")", ",", ".", "-", "3", " ", " ",
                        "\u00A0", "\t")
                .list()
                .ofMaxSize(30)
                .map(pieces -> String.join("", pieces));
    }

    private List<String> words(String sentence) {
        return Arrays.stream(reader.tag(sentence).words()).map(Token::text).toList();
    }
}
