package org.verbena.exploration.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.Inflection;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.clause.Noun;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.exploration.wording.Target.Detail;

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

    /** "requires the ability ", which only a name can follow. */
    private static final Pattern VERB_AND_NOUN = Pattern.compile("(.+? )the (.+) ");

    /** @param subject the noun that the clause follows, if it is the only thing said of it */
    static Clause of(Sense sense, @Nullable Noun subject, Target target) {
        Phrase phrase = sense.phrase();
        Predicate predicate = Predicate.of(sense);
        if (phrase.direction() == Direction.FORWARD) {
            return withOwnNoun(phrase, predicate, target).orElseGet(() -> forward(phrase, predicate, subject));
        }
        return isPossessive(phrase) ? possessive(sense, target) : fronted(phrase, predicate);
    }

    /** For a property that has no phrase. */
    static Clause link(String name) {
        String words = "linked by “" + name + "” to ";
        return new Clause(Form.PREDICATE, "is " + words, "", words, null);
    }

    /** Whether the target stands in the middle of the clause, which is hard to read once it has clauses of its own. */
    static boolean embedsTarget(Sense sense) {
        return sense.phrase().direction() == Direction.INVERSE
                ? !isPossessive(sense.phrase())
                : sense.phrase().frame() == Frame.ADJECTIVE_PP
                        && !Predicate.of(sense).after().isEmpty();
    }

    /** The same said of several things: "contain", "were sold by". */
    Clause inPlural() {
        if (form == Form.COMPLETE) {
            return this;
        }
        List<String> words = new ArrayList<>(Words.split(before));
        int verb = words.size() > 1 && Inflection.isLeadingAdverb(words.get(0)) ? 1 : 0;
        words.set(verb, pluralVerb(words.get(verb)));
        return new Clause(form, Words.join(words) + " ", after, reduced, noun);
    }

    private static String pluralVerb(String verb) {
        return switch (verb) {
            case "is" -> "are";
            case "was" -> "were";
            case "has" -> "have";
            default ->
                WordClasses.isThirdPerson(verb) ? WordClasses.verbOf(verb).orElse(verb) : verb;
        };
    }

    static String copula(String noun) {
        return isPlural(noun) ? "are" : "is";
    }

    private static Clause forward(Phrase phrase, Predicate predicate, @Nullable Noun subject) {
        String reduced = null;
        if (phrase.frame() == Frame.PASSIVE
                || (phrase.frame() == Frame.ADJECTIVE_PP && predicate.after().isEmpty())) {
            reduced = predicate.afterVerb();
        } else if (phrase.frame() == Frame.NOUN_PP && subject != null && subject.endsWith(Noun.of(phrase.head()))) {
            // "a short review of", and not "a short review that is a review of".
            reduced = phrase.marker() + " ";
        }
        return new Clause(Form.PREDICATE, predicate.before(), predicate.after(), reduced, null);
    }

    /** "has a population of", "has … pages" and "meets the standard" are made for values, and change for others. */
    private static Optional<Clause> withOwnNoun(Phrase phrase, Predicate predicate, Target target) {
        boolean any = target.detail() == Detail.ANY;
        if (any && phrase.head().startsWith("have ") && phrase.marker().equals("of")) {
            return Optional.of(naming("has ", Noun.ofRole(phrase.head().substring("have ".length()))));
        }
        if (phrase.frame() != Frame.TRANSITIVE || target.detail() == Detail.VALUE) {
            return Optional.empty();
        }
        if (any && !predicate.after().isEmpty()) {
            return Optional.of(
                    naming(predicate.before(), new Noun("some" + predicate.after(), Noun.Countability.PLURAL)));
        }
        Matcher words = VERB_AND_NOUN.matcher(predicate.before());
        if (!words.matches()) {
            return Optional.empty();
        }
        Noun merged = target.mergedWith(words.group(2));
        return Optional.of(
                merged != null
                        ? naming(words.group(1), merged)
                        : new Clause(
                                Form.PREDICATE,
                                words.group(1),
                                " as " + Noun.ofRole(words.group(2)).indefinite(),
                                null,
                                null));
    }

    private static Clause possessive(Sense sense, Target target) {
        String role = sense.phrase().head();
        Noun merged = target.mergedWith(role);
        if (merged != null) {
            return naming("has ", merged);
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

    private static Clause naming(String verb, Noun noun) {
        return new Clause(Form.PREDICATE, verb, "", null, noun);
    }

    private static boolean isPossessive(Phrase phrase) {
        return phrase.frame() == Frame.NOUN_PP && phrase.marker().equals("of");
    }

    private static boolean isPlural(String noun) {
        return !Inflection.singular(noun).equals(noun);
    }
}
