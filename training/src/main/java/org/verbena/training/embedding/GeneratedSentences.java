package org.verbena.training.embedding;

import java.util.List;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;

/** The paper's small grammar, which says a triple in six ways from a wording of its property's name. */
public final class GeneratedSentences {
    public static final int PER_TRIPLE = 6;

    private GeneratedSentences() {}

    /** Sentences with the slots {s} and {o}. */
    public static List<String> of(Wording wording) {
        Phrase phrase = wording.phrase();
        boolean forward = phrase.direction() == Direction.FORWARD;
        String first = forward ? "{s}" : "{o}";
        String second = forward ? "{o}" : "{s}";
        String plain = Templates.of(phrase, wording.usage());
        String predicate = plain.substring(first.length() + 1);
        String infinitive = (hasCopula(phrase) ? "be " : "") + phrase.text() + " " + second;
        return List.of(
                plain,
                "the " + first + " should " + infinitive,
                "it " + predicate,
                first + " " + phrase.text() + " " + second,
                first + " which " + predicate,
                fronted(first, predicate, phrase.marker(), second));
    }

    /** "{o} in which {s} is located", "{o} which {s} influenced". */
    private static String fronted(String first, String predicate, String marker, String second) {
        String preposition = marker.isEmpty() ? "" : " " + marker;
        return second + preposition + " which " + first + " " + predicate.replace(preposition + " " + second, "");
    }

    private static boolean hasCopula(Phrase phrase) {
        return switch (phrase.frame()) {
            case TRANSITIVE, INTRANSITIVE_PP -> false;
            case PASSIVE, NOUN_PP, ADJECTIVE_PP -> true;
        };
    }
}
