package org.verbena.training.embedding;

import java.util.List;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Realiser.RelativePronoun;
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
        Clause clause = Clause.of(phrase, wording.usage());
        String infinitive = (hasCopula(phrase) ? "be " : "") + phrase.text() + " " + second;
        return List.of(
                Realiser.text(Realiser.mainClause(clause)),
                "the " + first + " should " + infinitive,
                "it " + Realiser.text(Realiser.verbPhrase(clause)),
                first + " " + phrase.text() + " " + second,
                first + " " + Realiser.text(Realiser.subjectRelative(clause, RelativePronoun.WHICH)),
                second + " " + Realiser.text(Realiser.objectRelative(clause, RelativePronoun.WHICH)));
    }

    private static boolean hasCopula(Phrase phrase) {
        return switch (phrase.frame()) {
            case TRANSITIVE, INTRANSITIVE_PP -> false;
            case PASSIVE, NOUN_PP, ADJECTIVE_PP -> true;
        };
    }
}
