package org.verbena.english.phrase;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Derivation;
import org.verbena.english.Inflection;
import org.verbena.english.Prepositions;
import org.verbena.english.Synset;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Article;

/** How nouns behave when they name a relation. */
public final class Nouns {
    /** A thing usually has several of these. */
    private static final Set<String> ONE_OF_MANY = Words.setOf("""
            adaptation affiliate alias alumnus ancestor aspect attendee aunt branch brother characteristic child citizen
            colleague competitor component constituent contributor cousin daughter descendant element employee example
            feature friend grandchild grandparent ingredient instance item keyword kind member neighbour neighbor nephew
            niece parent part participant product relation relative resident review sibling sister son student subscriber
            subsidiary synonym translation tributary uncle variant version""");
    /** They single one out. */
    private static final Set<String> DEFINITE_MODIFIERS = Words.setOf("""
            best current first highest largest last latest lowest main next only original previous primary""");
    /** They are usually plural, or say something else in the singular. */
    private static final Set<String> PLURAL_ONLY = Words.setOf("""
            arms coordinates contents credits damages demographics details earnings goods hours lyrics proceeds rights
            sales statistics terms years""");

    private static final Set<String> UNCOUNTABLE = Words.setOf("""
            access advice content data equipment evidence funding information knowledge material music research
            responsibility software support text""");
    private static final Set<String> QUANTITIES = Words.setOf("""
            acceleration age altitude amount area average budget capacity cost count density depth diameter distance
            duration elevation frequency height income length level limit magnitude mass maximum mileage minimum
            percentage population power pressure price radius rate rating ratio revenue salary score size span speed
            temperature thickness total velocity volume weight width""");

    private Nouns() {}

    /** The article that a noun usually has before a preposition: "the capital of", "a member of", "part of". */
    public static Article article(String noun, String preposition) {
        List<String> words = Words.split(noun);
        if (noun.equals("part") || (isUncountable(noun) && !preposition.equals("of"))) {
            return Article.NONE;
        } else if (words.isEmpty() || DEFINITE_MODIFIERS.contains(words.get(0)) || isPlural(head(words))) {
            return Article.DEFINITE;
        }
        String head = head(words);
        boolean several = ONE_OF_MANY.contains(head.replace("-in-law", ""))
                || head.startsWith("co-")
                || head.startsWith("sub-")
                || words.get(0).matches("former|other|related|associated|notable|alternat(iv)?e|additional");
        return several || !preposition.equals("of") ? Article.INDEFINITE : Article.DEFINITE;
    }

    /** Whether a noun phrase can only be of one thing, as "largest city" is. */
    public static boolean singlesOut(String noun) {
        return Words.split(noun).stream().limit(1).anyMatch(DEFINITE_MODIFIERS::contains);
    }

    /** Whether a noun names one who acts or belongs, as "author" and "member" do and "birthplace" does not. */
    public static boolean isParticipant(String noun) {
        String head = head(Words.split(noun));
        return head.equals("part")
                || Kind.of(head) == Kind.PERSON
                || DoerNouns.wording(head).isPresent();
    }

    /** The word that a noun phrase is about: "date" in both "birth date" and "date of birth". */
    public static String head(List<String> words) {
        return words.get(firstPreposition(words) - 1);
    }

    /** Where the first preposition after the first word stands; the number of words if there is none. */
    static int firstPreposition(List<String> words) {
        return IntStream.range(1, words.size())
                .filter(index -> Prepositions.contains(words.get(index)))
                .findFirst()
                .orElse(words.size());
    }

    static boolean isPlural(String noun) {
        return !Inflection.singular(noun).equals(noun);
    }

    static boolean isUncountable(String noun) {
        return UNCOUNTABLE.contains(noun);
    }

    static boolean isPluralOnly(String noun) {
        return PLURAL_ONLY.contains(noun);
    }

    /** Whether a noun is said with its amount after "of": "a population of 500". */
    static boolean isQuantity(String noun) {
        return QUANTITIES.contains(noun);
    }

    static boolean isMeasurable(String noun) {
        return fallsUnder(noun, 2, Set.of("magnitude", "physical property", "magnitude relation", "possession"));
    }

    /** Whether a word is for the first or last point of something. */
    static boolean isBound(String word) {
        return word.matches("start|end|begin|beginning");
    }

    /** Whether things of this kind are known by their numbers. */
    static boolean isCounter(String noun) {
        return noun.matches("chapter|column|index|line|number|offset|page|position|row|verse|year");
    }

    static boolean isDeterminer(String word) {
        return word.matches("an?|the|this");
    }

    /** The verbs that a noun's first senses come from, the nearest and then the most used first. */
    static Stream<String> verbsOf(String noun, int senses) {
        WordNet wordNet = WordNet.get();
        return wordNet.derivations(noun, NOUN).stream()
                .filter(each -> each.partOfSpeech() == VERB && each.senseRank() < senses)
                .sorted(Comparator.comparingInt(Derivation::senseRank)
                        .thenComparingInt(each -> -wordNet.useCount(each.word(), VERB)))
                .map(Derivation::word)
                .filter(verb -> StringUtils.getCommonPrefix(verb, noun).length() >= 3 && !verb.contains(" "));
    }

    static boolean isCompassPoint(String word) {
        return word.matches("(north|south)?-?(east|west)|north|south");
    }

    /** Whether one of a noun's first senses is, or falls under, a meaning that has one of some words. */
    static boolean fallsUnder(String noun, int senses, Set<String> kinds) {
        return WordNet.get().senses(noun, NOUN).stream()
                .limit(senses)
                .anyMatch(sense -> !sense.isInstance() && fallsUnder(sense, kinds));
    }

    private static boolean fallsUnder(Synset sense, Set<String> kinds) {
        return !Collections.disjoint(sense.words(), kinds)
                || sense.hypernyms().stream().anyMatch(above -> fallsUnder(above, kinds));
    }
}
