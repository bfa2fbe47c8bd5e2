package org.verbena.exploration.wording;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.verbena.core.english.Inflection;
import org.verbena.core.english.Words;
import org.verbena.core.lexicon.Sense;
import org.verbena.core.phrase.Direction;
import org.verbena.core.phrase.Frame;
import org.verbena.core.phrase.Phrase;
import org.verbena.core.phrase.Usage;

/**
 * An edge as a relative clause: the words around its target.
 *
 * @param reduced what can stand for {@code before} with no pronoun or copula: "sold by "
 * @param noun what the target is called, where the phrase names it: "that has a birth place"
 */
record Clause(
        Form form,
        String before,
        String after,
        @Nullable String reduced,
        @Nullable Noun noun) {
    /** In the order in which clauses are joined. */
    enum Form {
        /** Follows "that" or "who": "died in". */
        PREDICATE,
        /** Brings its own pronoun: "whose capital is", "in which". */
        COMPLETE
    }

    /**
     * @param target the target's one noun, if it has just one
     * @param unnamed whether the target has neither a concept nor a value
     */
    static Clause of(Sense sense, @Nullable Noun target, boolean unnamed) {
        Phrase phrase = sense.phrase();
        Predicate predicate = Predicate.of(sense);
        if (phrase.direction() == Direction.FORWARD) {
            return forward(phrase, predicate, unnamed);
        }
        return isPossessive(phrase) ? possessive(sense, target, unnamed) : fronted(phrase, predicate);
    }

    /** For a property that has no phrase. */
    static Clause link(String name) {
        String words = "linked by “" + name + "” to ";
        return new Clause(Form.PREDICATE, "is " + words, "", words, null);
    }

    /** Whether the target stands in the middle of the clause, which is hard to read once it has clauses of its own. */
    static boolean embedsTarget(Phrase phrase) {
        return phrase.direction() == Direction.INVERSE && !isPossessive(phrase);
    }

    static String copula(String noun) {
        return isPlural(noun) ? "are" : "is";
    }

    private static Clause forward(Phrase phrase, Predicate predicate, boolean unnamed) {
        String before = predicate.before();
        if (unnamed && phrase.head().startsWith("have ") && phrase.marker().equals("of")) {
            return having(Noun.of(phrase.head().substring("have ".length())));
        }
        boolean reducible = phrase.frame() == Frame.PASSIVE
                || (phrase.frame() == Frame.ADJECTIVE_PP && predicate.after().isEmpty());
        return new Clause(Form.PREDICATE, before, predicate.after(), reducible ? predicate.afterVerb() : null, null);
    }

    private static Clause possessive(Sense sense, @Nullable Noun target, boolean unnamed) {
        String role = sense.phrase().head();
        Noun roleNoun = Noun.of(role);
        // "whose colour is a wine colour" and "whose birth place is a place" say a noun twice.
        if (target != null && holds(target, roleNoun)) {
            return having(target);
        }
        if (unnamed || (target != null && holds(roleNoun, target))) {
            return having(isPlural(role) ? new Noun(role, Noun.Kind.BARE) : roleNoun);
        }
        boolean past = sense.usage().tense() == Usage.Tense.PAST;
        String words = isPlural(role) || sense.usage().article() != Usage.Article.DEFINITE
                ? (isPlural(role) ? role : Inflection.plural(role)) + (past ? " included " : " include ")
                : role + (past ? " was " : " is ");
        return new Clause(Form.COMPLETE, "whose " + words, "", null, null);
    }

    /** "in which a person died". */
    private static Clause fronted(Phrase phrase, Predicate predicate) {
        String marker = phrase.marker();
        String verb = predicate.before().strip();
        if (marker.isEmpty()) {
            return new Clause(Form.COMPLETE, "that ", " " + verb + predicate.after(), null, null);
        }
        String rest = verb.substring(0, verb.length() - marker.length()).strip();
        return new Clause(Form.COMPLETE, marker + " which ", " " + rest + predicate.after(), null, null);
    }

    private static Clause having(Noun noun) {
        return new Clause(
                Form.PREDICATE,
                "has ",
                "",
                null,
                noun.kind() == Noun.Kind.ADJECTIVE ? new Noun(noun.text(), Noun.Kind.COUNTABLE) : noun);
    }

    private static boolean isPossessive(Phrase phrase) {
        return phrase.frame() == Frame.NOUN_PP && phrase.marker().equals("of");
    }

    private static boolean isPlural(String noun) {
        return !Inflection.singular(noun).equals(noun);
    }

    private static boolean holds(Noun longer, Noun shorter) {
        return Collections.indexOfSubList(words(longer), words(shorter)) >= 0;
    }

    private static List<String> words(Noun noun) {
        return Words.split(noun.text().toLowerCase(Locale.ROOT));
    }
}
