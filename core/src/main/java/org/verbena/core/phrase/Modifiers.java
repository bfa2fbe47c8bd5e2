package org.verbena.core.phrase;

import java.util.Optional;
import org.verbena.core.english.PartOfSpeech;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;

/** Adjectives that state a relation by themselves, as "adjacent" does in "adjacent region". */
final class Modifiers {
    private Modifiers() {}

    static boolean relates(String word) {
        return relation(word).isPresent();
    }

    static Optional<Wording> relation(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case "adjacent", "equal", "equivalent", "identical", "opposite", "parallel", "similar" ->
                        Wording.adjective(word, "to");
                    case "related", "connected", "linked" -> Wording.adjective(word, "to");
                    case "affiliated", "associated", "compatible", "incompatible" -> Wording.adjective(word, "with");
                    case "neighboring", "neighbouring", "bordering" -> Wording.verb("border", "");
                    case "nearest", "nearby", "closest" -> Wording.adjective("close", "to");
                    case "next", "subsequent", "following", "succeeding" -> Wording.passive("follow", "by");
                    case "previous", "preceding", "prior" -> Wording.passive("precede", "by");
                    default -> null;
                });
    }

    /** The wording of a name that is only an adjective. A comparative describes the object, as in "has broader". */
    static Optional<Wording> wording(String word) {
        boolean comparative = word.endsWith("er")
                && !WordClasses.isNoun(word)
                && WordNet.get().has(WordNet.get().lemma(word, PartOfSpeech.ADJECTIVE), PartOfSpeech.ADJECTIVE);
        return comparative ? Optional.of(Wording.adjective(word, "than").reversed()) : relation(word);
    }
}
