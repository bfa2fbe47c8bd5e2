package org.verbena.training.extraction;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.training.text.Tag;

/** A part of a clause. Auxiliaries are gone, and so are adverbs other than a verb's {@link Qualifier}. */
public sealed interface Chunk {
    /** A noun phrase without what follows its head. */
    record NounPhrase(List<TextSpan> units) implements Chunk {
        public TextSpan head() {
            return units.get(units.size() - 1);
        }

        public boolean isCommon() {
            return head().tag() == Tag.NOUN;
        }

        public boolean isPronoun() {
            return head().tag() == Tag.PRONOUN;
        }

        /** "his wife", "the city's mayor". */
        public boolean isPossessed() {
            for (TextSpan unit : units) {
                if (unit.tag() == Tag.POSSESSIVE || unit.tag() == Tag.GENITIVE) {
                    return true;
                }
            }
            return false;
        }

        boolean isTimeOrNumber() {
            return head().tag() == Tag.DATE || head().tag() == Tag.NUMBER;
        }

        public Article article() {
            TextSpan first = units.get(0);
            if (first.is("a") || first.is("an")) {
                return Article.INDEFINITE;
            }
            return first.tag() == Tag.DETERMINER || isPossessed() ? Article.DEFINITE : Article.NONE;
        }
    }

    /**
     * A main verb with its particle.
     *
     * @param form as written, for a participle that acts as an adjective
     * @param tense null where the verb is not finite
     */
    record Verb(
            String lemma,
            String form,
            Voice voice,
            @Nullable Tense tense,
            Qualifier qualifier) implements Chunk {}

    record Adjective(String word) implements Chunk {}

    record Preposition(String word) implements Chunk {}

    /** What joins or ends the other chunks. */
    enum Separator implements Chunk {
        COMMA,
        AND,
        RELATIVE,
        BREAK
    }

    /** How a verb takes its subject. */
    enum Voice {
        ACTIVE,
        PASSIVE,
        COPULA
    }
}
