package org.verbena.exploration.wording;

import static org.verbena.core.english.PartOfSpeech.ADJECTIVE;
import static org.verbena.core.english.PartOfSpeech.NOUN;
import static org.verbena.core.english.PartOfSpeech.VERB;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.verbena.core.english.Inflection;
import org.verbena.core.english.Prepositions;
import org.verbena.core.english.Synset;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;
import org.verbena.core.english.Words;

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
            tourism traffic transport transportation upholstery usage waste water weather wildlife yoga""");
    private static final Pattern CONDITION = Pattern.compile(".{3,}(ism|sis|itis|ia|ness|phy|thy|sy)");

    enum Kind {
        COUNTABLE,
        /** Uncountable, or only ever plural. */
        BARE,
        ADJECTIVE
    }

    static Noun of(String name) {
        List<String> words = Words.split(name.toLowerCase(Locale.ROOT));
        String head = head(words);
        if (isVerbPhrase(words)) {
            return new Noun(Inflection.gerund(name), Kind.BARE);
        }
        if (isUncountable(head)) {
            return new Noun(name, Kind.BARE);
        }
        if (!WordClasses.isNoun(head) && WordClasses.isAdjective(head)) {
            return new Noun(
                    name, words.size() == 1 || WordClasses.isAdverb(words.get(0)) ? Kind.ADJECTIVE : Kind.COUNTABLE);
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
        String head = head(Words.split(name.toLowerCase(Locale.ROOT)));
        return head.equals("person") || field(head).equals("noun.person");
    }

    /** "a coupé", "software", "something rectangular". */
    String indefinite() {
        return determiner(text) + text;
    }

    /** What goes before the noun phrase, given the words that it begins with. */
    String determiner(String firstWords) {
        return switch (kind) {
            case COUNTABLE -> Inflection.indefiniteArticle(firstWords) + " ";
            case BARE -> "";
            case ADJECTIVE -> "something ";
        };
    }

    /** Classes of actions are often named by a bare verb: "Speak", "See partially". */
    private static boolean isVerbPhrase(List<String> words) {
        return !words.isEmpty()
                && WORDNET.has(words.get(0), VERB)
                && !WordClasses.isAdjective(words.get(0))
                && WordClasses.verbShare(words.get(0)) > MOSTLY_A_VERB
                && words.stream().skip(1).allMatch(WordClasses::isAdverb);
    }

    private static boolean isUncountable(String head) {
        if (WordClasses.isGerund(head)) {
            return UNCOUNTABLE.contains(head)
                    || Set.of("", "noun.act", "noun.process").contains(field(head));
        }
        return UNCOUNTABLE.contains(head)
                || head.endsWith("ware") || (head.matches(".+(ings|ics)") && Inflection.singular(head).equals(head))
                || (CONDITION.matcher(head).matches() && field(head).equals("noun.state"));
    }

    private static String field(String noun) {
        return WORDNET.senses(WORDNET.lemma(noun, NOUN), NOUN).stream()
                .findFirst()
                .map(Synset::lexicographerFile)
                .orElse("");
    }
}
