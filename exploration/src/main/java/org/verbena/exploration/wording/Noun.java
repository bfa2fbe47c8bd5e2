package org.verbena.exploration.wording;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.verbena.english.Inflection;
import org.verbena.english.Prepositions;
import org.verbena.english.Synset;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;

/** A name as it stands for one thing in a sentence. */
record Noun(String text, Kind kind) {
    private static final WordNet WORDNET = WordNet.get();
    private static final double MOSTLY_A_VERB = 0.97;
    private static final Set<String> UNCOUNTABLE = Words.setOf("""
            accommodation advice air baggage bread care cash clothing content data education electricity equipment
            evidence farmland feedback food fun furniture garbage guidance health heat help homework housing info
            information infrastructure jewellery knowledge labour land leisure literature livestock luggage machinery
            mail maintenance meat merchandise metadata mobility money music news pasta personnel poetry pollution
            pork poultry progress recreation relaxation research rice safety scenery seafood shellfish storage
            tourism traffic transport transportation upholstery waste water weather wildlife yoga
            communication compatibility credit growth media parking sugar""");

    private static final Set<String> PLURAL_ONLY =
            Words.setOf("binoculars clothes goggles goods jeans lyrics pliers premises proceedings scissors trousers");
    private static final Set<String> DETERMINERS = Words.setOf("a all an any my no our some the");
    private static final Pattern CONDITION = Pattern.compile(".{3,}(ism|sis|itis|ia|ness|phy|thy|sy)");

    enum Kind {
        COUNTABLE,
        /** Uncountable, or with a determiner of its own. */
        BARE,
        PLURAL,
        ADJECTIVE
    }

    /** A class's name. One that ends in the noun of a class above it is a kind of that: "fish with rice course". */
    static Noun ofClass(String name, List<String> namesAbove) {
        List<String> words = words(name);
        boolean kindOfLast = !head(words).equals(Words.last(words))
                && namesAbove.stream().anyMatch(above -> head(words(above)).equals(Words.last(words)));
        return kindOfLast ? new Noun(name, of(Words.last(words)).kind()) : of(name);
    }

    /** What a phrase calls a property's value: "a capital", "sales". */
    static Noun ofRole(String role) {
        if (!Inflection.singular(role).equals(role) || PLURAL_ONLY.contains(head(words(role)))) {
            return new Noun(role, Kind.PLURAL);
        }
        return new Noun(role, isUncountable(words(role)) ? Kind.BARE : Kind.COUNTABLE);
    }

    static Noun of(String name) {
        List<String> words = words(name);
        String head = head(words);
        if (isVerbPhrase(words)) {
            return new Noun(Inflection.gerund(name), Kind.BARE);
        }
        if (PLURAL_ONLY.contains(head)
                || (head.endsWith("ings") && Inflection.singular(head).equals(head))) {
            return new Noun(name, Kind.PLURAL);
        }
        if (isUncountable(words) || (words.size() > 1 && DETERMINERS.contains(words.get(0)))) {
            return new Noun(name, Kind.BARE);
        }
        // The only noun that "deaf" can be is the group, "the deaf".
        if (WordClasses.isAdjective(head)
                && (!WordClasses.isNoun(head) || field(head).equals("noun.group"))) {
            return new Noun(
                    name,
                    words.get(0).equals(head) || WordClasses.isAdverb(words.get(0)) ? Kind.ADJECTIVE : Kind.COUNTABLE);
        }
        return new Noun(Inflection.singular(name), Kind.COUNTABLE);
    }

    /** The word that the rest describe: "pasta" in "fresh pasta with sauce". */
    static String head(List<String> words) {
        int end = 1;
        while (end < words.size() && !Prepositions.contains(words.get(end))) {
            end++;
        }
        return words.isEmpty() ? "" : words.get(end - 1);
    }

    /** Whether a name is, in its most common meaning, that of a person. */
    static boolean isPersonal(String name) {
        String head = head(words(name));
        return head.equals("person") || field(head).equals("noun.person");
    }

    /** "a coupé", "software", "something rectangular". */
    String indefinite() {
        return determiner(text) + text;
    }

    /** What goes before the noun phrase, given the words that it begins with. */
    String determiner(String firstWords) {
        return switch (kind) {
            case COUNTABLE -> firstWords.startsWith("other ") ? "an" : Inflection.indefiniteArticle(firstWords) + " ";
            case BARE, PLURAL -> "";
            case ADJECTIVE -> "something ";
        };
    }

    boolean holds(Noun other) {
        return Collections.indexOfSubList(words(text), words(other.text)) >= 0;
    }

    boolean endsWith(Noun other) {
        return holds(other) && head(words(text)).equals(head(words(other.text)));
    }

    /** "German wine" narrows "wine". */
    boolean narrows(Noun other) {
        return text.length() > other.text.length() && endsWith(other);
    }

    private static List<String> words(String name) {
        return Words.split(name.toLowerCase(Locale.ROOT));
    }

    /** Classes of actions are often named by a bare verb: "Speak", "See partially". */
    private static boolean isVerbPhrase(List<String> words) {
        return !words.isEmpty()
                && WORDNET.has(words.get(0), VERB)
                && !WordClasses.isAdjective(words.get(0))
                && WordClasses.verbShare(words.get(0)) > MOSTLY_A_VERB
                && words.stream().skip(1).allMatch(WordClasses::isAdverb);
    }

    private static boolean isUncountable(List<String> words) {
        String head = head(words);
        if (WordClasses.isGerund(head)) {
            return UNCOUNTABLE.contains(head)
                    || Set.of("", "noun.act", "noun.process").contains(field(head));
        }
        return UNCOUNTABLE.contains(head)
                || head.endsWith("ware")
                || (head.endsWith("ics") && Inflection.singular(head).equals(head))
                || isCondition(head, Words.join(words));
    }

    /** Illnesses and doctrines, whose names are learned words that the dictionary often lacks. */
    private static boolean isCondition(String head, String name) {
        if (field(head).isEmpty()) {
            return head.matches(".{3,}(ism|osis|itis|[^r]ia|ness)")
                    || field(name).equals("noun.state");
        }
        return CONDITION.matcher(head).matches()
                && (field(head).equals("noun.state")
                        || (head.endsWith("ism") && field(head).equals("noun.cognition")));
    }

    private static String field(String noun) {
        return WORDNET.senses(WORDNET.lemma(noun, NOUN), NOUN).stream()
                .findFirst()
                .map(Synset::lexicographerFile)
                .orElse("");
    }
}
