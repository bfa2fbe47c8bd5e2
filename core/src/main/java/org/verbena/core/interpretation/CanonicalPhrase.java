package org.verbena.core.interpretation;

import java.util.List;
import java.util.Set;
import org.verbena.english.Inflection;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.AgentNouns;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;

/**
 * A phrase without its tense, voice and number, so that "wrote" and "written by" differ only in direction. Nouns are
 * oriented like verbs, so that "author of" can be compared with "wrote", and "birthplace of" with "born in".
 *
 * @param head the lemma
 * @param direction the direction of the phrase when its agent is the subject
 */
record CanonicalPhrase(String head, Form form, String marker, Direction direction) {
    private static final Set<String> LOCATIVE = Set.of("in", "at", "on");

    enum Form {
        /** It takes the other argument directly, or with "by". */
        VERB,
        /** A verb or an adjective with a preposition. */
        PREDICATE,
        NOUN
    }

    static CanonicalPhrase of(Phrase phrase) {
        String head = phrase.head();
        Direction direction = phrase.direction();
        return switch (phrase.frame()) {
            case PASSIVE -> new CanonicalPhrase(head, Form.VERB, "", direction.reversed());
            case NOUN_PP -> noun(head, phrase.marker(), direction);
            case ADJECTIVE_PP ->
                new CanonicalPhrase(withoutParticiple(head), Form.PREDICATE, phrase.marker(), direction);
            case TRANSITIVE, INTRANSITIVE_PP ->
                head.startsWith("have ") && phrase.marker().matches("|of")
                        ? noun(head.substring("have ".length()), "of", direction.reversed())
                        : new CanonicalPhrase(
                                head,
                                phrase.marker().isEmpty() ? Form.VERB : Form.PREDICATE,
                                phrase.marker(),
                                direction);
        };
    }

    /** How well two phrases with the same meaning stand in for each other, from 0 to 1. */
    double fit(CanonicalPhrase other) {
        if (form != other.form) {
            boolean verbAndPredicate = form != Form.NOUN && other.form != Form.NOUN;
            // "founded in" tells when, "founded by" who; but "married to" and "marry" agree.
            return verbAndPredicate ? (LOCATIVE.contains(marker) || LOCATIVE.contains(other.marker) ? 0.4 : 0.6) : 0.75;
        } else if (marker.equals(other.marker)) {
            return 1;
        }
        return LOCATIVE.contains(marker) && LOCATIVE.contains(other.marker)
                ? (marker.equals("on") || other.marker.equals("on") ? 0.6 : 0.85)
                : 0.55;
    }

    private static CanonicalPhrase noun(String noun, String marker, Direction direction) {
        String head = Inflection.singular(noun);
        return new CanonicalPhrase(head, Form.NOUN, marker, isTurned(head, marker) ? direction.reversed() : direction);
    }

    /** Whether this noun names no agent, and so was turned round to be like a verb. */
    boolean isTurned() {
        return isTurned(head, marker);
    }

    private static boolean isTurned(String noun, String marker) {
        return marker.equals("of") && !AgentNouns.isParticipant(noun);
    }

    private static String withoutParticiple(String head) {
        List<String> words = Words.split(head);
        return Words.join(words.stream()
                .map(word -> word.equals("born") || Prepositions.contains(word) || !WordClasses.isParticiple(word)
                        ? word
                        : WordClasses.verbOf(word).orElse(word))
                .toList());
    }
}
