package org.verbena.compatibility.meaning;

import static org.verbena.english.PartOfSpeech.NOUN;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.vectors.WordVectors;

/**
 * A property's name, taken apart.
 *
 * @param words those that tell the subject's kind in this form
 * @param stem the dictionary form of its main word, which it shares with its converse: "write" for "written by"
 * @param owners the nouns in it that may name the subject: "river" in "river mouth", "author" in "author of"
 * @param verbShare how likely the first word is to be an active verb after all, from 0 to 1
 */
public record RelationName(Form form, List<String> words, String stem, Set<String> owners, double verbShare) {
    private static final Set<String> HAVING = Words.setOf("has have had");
    private static final Set<String> FILLERS = Words.setOf("has have had is are was were be been a an the");

    private static final Set<String> PEERS = Words.setOf(String.join(" ", WordList.lines("peers.txt")));

    public enum Form {
        /** "birth place", "has engine" */
        ATTRIBUTE,
        /** "author of", "chapter in book" */
        ROLE,
        /** "written by" */
        PASSIVE,
        /** "volume contains paper" */
        SENTENCE
    }

    /** Whether it reads from the other end, as "written by" and "author of" do. */
    public boolean isConverse() {
        return form == Form.PASSIVE || (form == Form.ROLE && verbShare < 0.5);
    }

    /** Whether it holds between things of one kind, as "next step" and "similar to" do, and "previous owner" not. */
    public boolean linksPeers(Set<String> rangeHeads) {
        return words.stream().anyMatch(RelationName::isPeerWord)
                && words.stream()
                        .allMatch(word -> isPeerWord(word)
                                || rangeHeads.contains(noun(word))
                                || !WordClasses.isNoun(word)
                                || Prepositions.contains(word));
    }

    private static boolean isPeerWord(String word) {
        return PEERS.contains(word) || PEERS.contains(noun(word)) || PEERS.contains(verb(word));
    }

    /** Reads a name. The main nouns of the range tell "chapter in book" from "date of birth". */
    public static RelationName parse(String name, Set<String> rangeHeads) {
        List<String> all = WordVectors.words(name);
        List<String> words = all.stream()
                .filter(word -> !FILLERS.contains(word))
                .dropWhile(word -> word.endsWith("ly") && WordClasses.isAdverb(word))
                .toList();
        if (words.isEmpty()) {
            return new RelationName(Form.ATTRIBUTE, words, "", Set.of(), 0);
        }
        int end = Nouns.firstPreposition(words);
        List<String> front = words.subList(0, end);
        String main = Words.last(front);
        boolean linked = end < words.size();
        if (WordClasses.isParticiple(main) && (linked ? isPassiveBefore(main, words.get(end)) : main.endsWith("ed"))) {
            return new RelationName(Form.PASSIVE, List.of(main), verb(main), nouns(Words.withoutLast(front)), 0);
        }
        if (front.size() > 2 && WordClasses.isNoun(front.get(0)) && isFiniteVerb(front.get(1))) {
            List<String> subject = front.subList(0, 1);
            return new RelationName(Form.SENTENCE, subject, verb(front.get(1)), nouns(subject), 0);
        }
        double verbShare = FILLERS.contains(all.get(0)) ? 0 : verbShare(words, rangeHeads);
        boolean isRole = linked
                && (end == words.size() - 1 || rangeHeads.contains(noun(Words.last(words))))
                && !HAVING.contains(all.get(0))
                && WordClasses.isNoun(main);
        Set<String> owners = isRole ? nouns(List.of(main)) : nouns(linked ? List.of() : Words.withoutLast(front));
        return new RelationName(
                isRole ? Form.ROLE : Form.ATTRIBUTE,
                isRole ? front : words,
                verbShare < 0.5 ? noun(main) : verb(words.get(0)),
                verbShare < 0.5 ? owners : Set.of(),
                verbShare);
    }

    /** "Run by" is a passive, and "run on" is not. */
    private static boolean isPassiveBefore(String participle, String preposition) {
        return preposition.equals("by") || !participle.equals(verb(participle));
    }

    private static boolean isFiniteVerb(String word) {
        return WordClasses.isThirdPerson(word) && WordClasses.verbShare(word) > 0.5;
    }

    private static double verbShare(List<String> words, Set<String> rangeHeads) {
        String first = words.get(0);
        double share = WordClasses.verbShare(first);
        if (WordClasses.isThirdPerson(first)) {
            return words.size() > 1 && !words.get(1).equals("of") ? 1 : Math.sqrt(share);
        }
        if (words.size() == 1
                || (Prepositions.contains(words.get(1)) && !words.get(1).equals("of"))) {
            return WordClasses.isGerund(first) && words.size() == 1 ? 0 : share;
        }
        // In "updated version" and "drive shaft" the first word only qualifies a noun.
        if (!first.equals(verb(first))) {
            return 0;
        }
        boolean beforeObject = share > 0.5 && rangeHeads.contains(noun(Words.last(words)));
        return WordClasses.isNoun(first) && !beforeObject ? share * share / 2 : share;
    }

    private static Set<String> nouns(List<String> words) {
        return words.stream()
                .filter(WordClasses::isNoun)
                .map(RelationName::noun)
                .collect(Collectors.toSet());
    }

    static String noun(String word) {
        return WordNet.get().lemma(word, NOUN);
    }

    static String verb(String word) {
        return WordClasses.verbOf(word).orElse(word);
    }
}
