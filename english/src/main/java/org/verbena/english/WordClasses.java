package org.verbena.english;

import static org.verbena.english.PartOfSpeech.ADJECTIVE;
import static org.verbena.english.PartOfSpeech.ADVERB;
import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a word in lower case can be, judged without a sentence around it. */
public final class WordClasses {
    private static final WordNet WORDNET = WordNet.get();
    private static final Pattern PREFIXED = Pattern.compile("(.+-|co|re|pre|sub|un|de|over|inter)(\\p{L}{3,})");
    private static final Pattern COINED_VERB = Pattern.compile("(\\p{L}{3,}(?:iz|is|at))(?:es|ed|ing)");
    private static final Pattern ADJECTIVE_ENDING = Pattern.compile(".{3,}(able|ible|ous|less)");

    private WordClasses() {}

    /** The verb that a word is a form of, also where WordNet lacks it with its prefix: "co-founded". */
    public static Optional<String> verbOf(String word) {
        String lemma = WORDNET.lemma(word, VERB);
        if (WORDNET.has(lemma, VERB)) {
            return Optional.of(lemma);
        }
        if (WORDNET.has(WORDNET.lemma(word, NOUN), NOUN)) {
            return Optional.empty();
        }
        Matcher prefixed = PREFIXED.matcher(word);
        if (prefixed.matches() && WORDNET.has(WORDNET.lemma(prefixed.group(2), VERB), VERB)) {
            return Optional.of(prefixed.group(1) + WORDNET.lemma(prefixed.group(2), VERB));
        }
        Matcher coined = COINED_VERB.matcher(word);
        return coined.matches() ? Optional.of(coined.group(1) + "e") : Optional.empty();
    }

    /** Whether a word is a past participle, or is unknown and ends like one. */
    public static boolean isParticiple(String word) {
        return word.equals("born")
                || verbOf(word)
                        .map(verb -> Inflection.participle(verb).equals(word) || isRegularPast(word, verb))
                        .orElseGet(() -> word.length() > 4 && word.endsWith("ed") && !isNoun(word));
    }

    public static boolean isPast(String word) {
        return verbOf(word)
                .filter(verb -> !verb.equals(word))
                .filter(verb -> Inflection.past(verb).equals(word) || isRegularPast(word, verb))
                .isPresent();
    }

    public static boolean isThirdPerson(String word) {
        return verbOf(word).map(Inflection::thirdPerson).filter(word::equals).isPresent();
    }

    public static boolean isGerund(String word) {
        return word.endsWith("ing")
                && verbOf(word).filter(verb -> !verb.equals(word)).isPresent();
    }

    public static boolean isNoun(String word) {
        return WORDNET.has(WORDNET.lemma(word, NOUN), NOUN) || WORDNET.has(WORDNET.lemma(stem(word), NOUN), NOUN);
    }

    public static boolean isAdverb(String word) {
        return Inflection.isLeadingAdverb(word) && !isNoun(word) && (WORDNET.has(word, ADVERB) || !isAdjective(word));
    }

    /** Whether a word is an adjective more often than a noun. */
    public static boolean isAdjective(String word) {
        if (!WORDNET.has(WORDNET.lemma(word, ADJECTIVE), ADJECTIVE)) {
            return !isNoun(word) && ADJECTIVE_ENDING.matcher(word).matches();
        }
        return !isNoun(word) || (WORDNET.has(word, ADJECTIVE) && WORDNET.useCount(word, ADJECTIVE) > nounUses(word));
    }

    /** Whether a word is ever an adjective, as "public" is. */
    public static boolean canBeAdjective(String word) {
        return WORDNET.has(word, ADJECTIVE);
    }

    /** How likely a word is to be a verb rather than a noun, from 0 to 1. */
    public static double verbShare(String word) {
        Optional<String> verb = verbOf(word);
        if (verb.isEmpty() || !isNoun(word)) {
            return verb.isEmpty() ? 0 : 1;
        }
        double verbUses = WORDNET.useCount(stem(verb.get()), VERB) + 1;
        return verbUses / (verbUses + nounUses(word) + 1);
    }

    /** Whether one of a verb's two most common senses takes a direct object. Unknown verbs are taken to. */
    public static boolean isTransitive(String verb) {
        List<Synset> senses = WORDNET.senses(verb, VERB);
        return senses.isEmpty() || senses.stream().limit(2).anyMatch(Synset::isTransitive);
    }

    /** Whether a verb's most common sense can stand without a direct object. */
    public static boolean isIntransitive(String verb) {
        return WORDNET.senses(verb, VERB).stream().limit(1).anyMatch(Synset::isIntransitive);
    }

    private static int nounUses(String word) {
        return WORDNET.useCount(WORDNET.lemma(stem(word), NOUN), NOUN);
    }

    /** "co-author" is used as "author" is. */
    private static String stem(String word) {
        return word.substring(word.lastIndexOf('-') + 1);
    }

    private static boolean isRegularPast(String word, String verb) {
        return word.endsWith("ed") && !word.equals(verb);
    }
}
