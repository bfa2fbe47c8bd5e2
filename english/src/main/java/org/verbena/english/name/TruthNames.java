package org.verbena.english.name;

import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutFirst;

import java.util.List;
import java.util.Set;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Clause.Argument;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;
import org.verbena.english.clause.VerbGroup.Polarity;
import org.verbena.english.clause.VerbGroup.Voice;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;

/** Says a boolean property as a statement: "is navigable", "has no lighthouse", "does not require approval". */
public final class TruthNames {
    /** After a noun these describe that noun, not the subject: "parking available", unlike "gluten free". */
    private static final Set<String> OF_THE_NOUN =
            Words.setOf("available confirmed disabled enabled installed verified");
    /** "pets allowed" is said as "allows pets". */
    private static final Set<String> DONE_BY_SUBJECT =
            Words.setOf("accepted allowed included needed offered permitted provided required supported");

    /** A thing has one of these either way, and true or false is what it is: "has boolean value". */
    private static final Set<String> HOLDS_THE_TRUTH = Words.setOf("answer result setting status value");

    private TruthNames() {}

    /** The clause for one of the two values. Only its {@link Slot#SUBJECT} is still to be filled. */
    public static Clause clause(String name, boolean truth) {
        List<String> words = Words.split(name.replaceFirst("(?<=\\S) flag$", ""));
        String first = words.get(0);
        List<String> rest = withoutFirst(words);
        Tense tense = first.matches("was|were|had") ? Tense.PAST : Tense.PRESENT;
        if (HOLDS_THE_TRUTH.contains(last(words))
                && (FunctionWords.isHave(first)
                        || !(WordClasses.isThirdPerson(first) || FunctionWords.isFiniteBe(first)))) {
            Wording noun = Wording.nounOfSubject(join(FunctionWords.isHave(first) ? rest : words));
            return Clause.of(noun.phrase(), noun.usage()).with(Slot.OBJECT, NounPhrase.value(Boolean.toString(truth)));
        } else if (!rest.isEmpty() && rest.get(0).matches("not|no")) {
            return clause(first + " " + join(withoutFirst(rest)), !truth);
        } else if (!rest.isEmpty() && FunctionWords.isFiniteBe(first)) {
            return predicate("be", tense, truth, isQuality(rest) ? join(rest) : indefinite(rest));
        } else if (!rest.isEmpty() && FunctionWords.isHave(first)) {
            return having(rest, tense, truth);
        } else if (!rest.isEmpty() && Inflection.isModal(first) && (truth || !first.matches("must|may|should|shall"))) {
            return predicate(first, tense, truth, join(rest));
        } else if (WordClasses.isThirdPerson(first)
                && (rest.isEmpty() ? !WordClasses.isNoun(first) : !isQuality(rest))) {
            return predicate(WordClasses.verbOf(first).orElse(first), tense, truth, join(rest));
        } else if (words.size() > 1 && DONE_BY_SUBJECT.contains(last(words)) && WordClasses.isNoun(first)) {
            return predicate(
                    WordClasses.verbOf(last(words)).orElseThrow(), tense, truth, join(Words.withoutLast(words)));
        } else if (words.size() > 1 && OF_THE_NOUN.contains(last(words)) && WordClasses.isNoun(first)) {
            return predicate("have", tense, truth, join(words));
        } else if (isQuality(words) && !Inflection.isModal(first) && !isParticipleOfNoun(words)) {
            return predicate("be", tense, truth, join(words));
        } else if (Noun.isPersonal(name) && words.size() == 1) {
            return predicate("be", tense, truth, indefinite(words));
        }
        return new Clause(
                new Argument(Slot.OBJECT, NounPhrase.predicate("“" + name + "”")),
                VerbGroup.IS,
                List.of(new Complement.Adjective(Boolean.toString(truth))),
                "of",
                new Argument(Slot.SUBJECT, NounPhrase.name("")));
    }

    private static Clause having(List<String> words, Tense tense, boolean truth) {
        if (words.get(0).equals("been") || (words.size() == 1 && WordClasses.isParticiple(words.get(0)))) {
            return predicate("have", tense, true, (truth ? "" : "not ") + join(words));
        }
        List<String> noun = FunctionWords.isArticle(words.get(0)) ? withoutFirst(words) : words;
        return predicate("have", tense, true, truth ? indefinite(words) : "no " + join(noun));
    }

    /** "navigable", "wheelchair accessible", "in stock", "open to the public". */
    private static boolean isQuality(List<String> words) {
        String head = Nouns.head(words);
        return Prepositions.contains(words.get(0))
                || WordClasses.isAdjective(head)
                || WordClasses.isParticiple(head)
                || (WordClasses.isGerund(head) && words.size() == 1)
                || Noun.of(head).countability() == Noun.Countability.ADJECTIVE
                || (WordClasses.canBeAdjective(head) && words.size() == 1 && !Noun.isPersonal(head));
    }

    /** In "invoice paid" it is not clear whether the subject is the invoice or has one. */
    private static boolean isParticipleOfNoun(List<String> words) {
        return words.size() > 1
                && WordClasses.isParticiple(last(words))
                && !WordClasses.isAdverb(words.get(0))
                && WordClasses.isNoun(words.get(0));
    }

    private static String indefinite(List<String> words) {
        String noun = join(words);
        return FunctionWords.isArticle(words.get(0))
                ? noun
                : Realiser.nounPhrase(Noun.ofRole(noun).indefinite());
    }

    private static Clause predicate(String verb, Tense tense, boolean truth, String words) {
        return Clause.of(
                        new VerbGroup("", verb, "", tense, Voice.ACTIVE, truth ? Polarity.POSITIVE : Polarity.NEGATIVE))
                .with(Slot.OBJECT, NounPhrase.predicate(words));
    }
}
