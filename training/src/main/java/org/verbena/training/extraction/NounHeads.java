package org.verbena.training.extraction;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.training.extraction.Chunk.NounPhrase;
import org.verbena.training.text.Tag;

/**
 * Decides which of a noun's modifiers belong in its phrase. Some always do: a "former member" is no member. Some never
 * do: "the beautiful capital". The rest classify, and are needed where the noun names one role or amount among several,
 * as in "the operating income".
 */
final class NounHeads {
    private static final int MAX_CLASSIFIERS = 3;

    /** With these, what is said of the bare noun would be false. */
    private static final Set<String> ESSENTIAL = Words.setOf("""
            former ex onetime one-time sometime erstwhile previous past retired defunct outgoing incoming future
            prospective potential possible probable likely planned proposed intended would-be aspiring failed unsuccessful
            alleged supposed purported reputed suspected presumed putative rumoured rumored disputed self-proclaimed
            self-styled so-called fake false non vice deputy assistant associate acting interim caretaker honorary
            shadow lieutenant step half foster adoptive""");

    /** WordNet groups the adjectives of praise, size and mood around these. */
    private static final Set<String> COLOUR_CLUSTERS = Words.setOf("""
            beautiful attractive ugly good bad pleasant nice known important significant impressive extraordinary
            interesting large small rich poor busy lively quiet peaceful loved popular successful influential talented
            powerful glorious reputable elegant loyal""");

    /** These say when, how surely or which in a row, and leave the role as it is. */
    private static final Set<String> NEUTRAL = Words.setOf("""
            current present incumbent new old young ancient historic modern longtime long-time long-serving late
            total overall estimated approximate recorded reported mere only sole own same other entire existing remaining respective
            sitting proud vibrant bustling
            thriving sprawling charming stunning acclaimed award-winning prominent notable leading major
            first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth""");

    private static final Set<String> COLOUR = colour();

    private NounHeads() {}

    /** For a noun that names a kind, which stays true without its classifier: "club" and "football club". */
    static List<String> ofKind(NounPhrase nouns) {
        String head = head(nouns);
        if (head.isEmpty()) {
            return List.of();
        }
        int before = nouns.units().size() - 2;
        String essential = essential(nouns);
        return before >= 0 && classifies(nouns.units(), before)
                ? List.of(
                        essential + head,
                        essential + nouns.units().get(before).word().lower() + " " + head)
                : List.of(essential + head);
    }

    /** For a noun that names a role or an amount, which keeps its classifiers: "net income", never "income". */
    static List<String> ofRole(NounPhrase nouns) {
        String head = head(nouns);
        List<TextSpan> units = nouns.units();
        if (head.isEmpty() || !nouns.head().isOneWord()) {
            return List.of();
        }
        for (int at = units.size() - 2; at >= 0 && classifies(units, at); at--) {
            if (!units.get(at).isOneWord() || units.size() - 1 - at > MAX_CLASSIFIERS) {
                return List.of();
            }
            head = units.get(at).word().lower() + " " + head;
        }
        return List.of(essential(nouns) + head);
    }

    /** The modifiers that must stay, each followed by a space. Those of an owner, before "'s", are not the noun's. */
    static String essential(NounPhrase nouns) {
        String words = "";
        List<TextSpan> units = nouns.units();
        for (int at = units.size() - 2; at >= 0 && units.get(at).tag() != Tag.GENITIVE; at--) {
            if (isEssential(units.get(at))) {
                words = units.get(at).word().lower() + " " + words;
            }
        }
        return words;
    }

    static boolean isEssential(TextSpan unit) {
        return ESSENTIAL.contains(unit.word().lower()) && unit.isOneWord();
    }

    private static String head(NounPhrase nouns) {
        String head = nouns.head().word().noun();
        return head.equals("one") ? "" : head;
    }

    private static boolean classifies(List<TextSpan> units, int at) {
        TextSpan unit = units.get(at);
        if (!unit.word().isLowerCase() || isEssential(unit)) {
            return false;
        }
        return switch (unit.tag()) {
            case NOUN -> !NEUTRAL.contains(unit.word().lower());
            case ADJECTIVE, GERUND, PARTICIPLE, PAST ->
                // An adjective with an adverb is a matter of degree: "a very dry region".
                !COLOUR.contains(unit.word().lower())
                        && (at == 0 || units.get(at - 1).tag() != Tag.ADVERB);
            default -> false;
        };
    }

    private static Set<String> colour() {
        Stream<String> clustered = COLOUR_CLUSTERS.stream()
                .flatMap(word -> WordNet.get().senses(word, PartOfSpeech.ADJECTIVE).stream()
                        .limit(1))
                .flatMap(centre -> Stream.concat(Stream.of(centre), centre.similar().stream()))
                .flatMap(sense -> sense.words().stream().filter(word -> sense.rankFor(word) == 0))
                // "Chief", "head" and "principal" are near "important", but name a rank.
                .filter(word -> !WordNet.get().has(word, PartOfSpeech.NOUN));
        return Stream.of(clustered, COLOUR_CLUSTERS.stream(), NEUTRAL.stream())
                .flatMap(words -> words)
                .collect(Collectors.toUnmodifiableSet());
    }
}
