package org.verbena.english.name;

import static org.verbena.english.PartOfSpeech.NOUN;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;

/**
 * The parts of a property's name. They follow the first reading of {@link NameReader}, so a name is judged for
 * compatibility as it is worded.
 *
 * @param words in lower case, without articles and auxiliaries; those of a verbal name start at the verb
 * @param stem the dictionary form of the main word, which it shares with its converse: "write" for "written by"
 * @param subjectNouns the nouns in it that may name the subject: "river" in "river mouth", "author" in "author of"
 * @param verbShare how likely it is to be an active verb, from 0 to 1; between them only for one word, such as "hosts"
 */
public record PropertyName(Form form, List<String> words, String stem, List<String> subjectNouns, double verbShare) {
    public enum Form {
        /** A noun for the object, as in "birth place" and "has engine", and any name of none of the other forms. */
        ATTRIBUTE,
        /** A noun for the subject: "author of", "chapter in book". */
        ROLE,
        /** A verb in the active: "works for", "shelf contains book". */
        ACTIVE,
        /** A participle: "written by", "located in". */
        PASSIVE
    }

    private PropertyName(Form form, List<String> words, String stem, List<String> subjectNouns) {
        this(form, words, stem, subjectNouns, form == Form.ACTIVE ? 1 : 0);
    }

    public static PropertyName parse(String name, Signature signature) {
        List<String> words = WordVectors.words(name).stream()
                .filter(word -> !FunctionWords.isArticleOrAuxiliary(word))
                .toList();
        PropertyName read = NameRules.read(name, signature)
                .findFirst()
                .map(NamePhrase::phrase)
                .filter(phrase -> phrase.direction() == Direction.FORWARD)
                .flatMap(phrase -> phrase.frame() == Frame.NOUN_PP ? role(phrase) : verbal(phrase, words))
                .orElseGet(() -> attribute(words));
        boolean ambiguous = WordVectors.words(name).size() == 1
                && words.size() == 1
                && !read.isConverse()
                && !WordClasses.isGerund(words.get(0));
        return ambiguous
                ? new PropertyName(read.form, words, read.stem, read.subjectNouns, verbShare(words.get(0)))
                : read;
    }

    /** Whether it reads from the other end, as "written by" and "author of" do. */
    public boolean isConverse() {
        return form == Form.PASSIVE || form == Form.ROLE;
    }

    /** Names seldom have plural nouns, so an "s" makes the verb likelier than it is in text. */
    private static double verbShare(String word) {
        double share = WordClasses.verbShare(word);
        return WordClasses.isThirdPerson(word) ? Math.sqrt(share) : share;
    }

    private static PropertyName attribute(List<String> words) {
        boolean compound = !words.isEmpty() && Nouns.firstPreposition(words) == words.size();
        return new PropertyName(
                Form.ATTRIBUTE, words, noun(Nouns.head(words)), compound ? nouns(Words.withoutLast(words)) : List.of());
    }

    private static Optional<PropertyName> role(Phrase phrase) {
        List<String> words = WordVectors.words(phrase.head());
        String noun = noun(Nouns.head(words));
        return words.isEmpty()
                ? Optional.empty()
                : Optional.of(new PropertyName(Form.ROLE, words, noun, List.of(noun)));
    }

    /** Empty if the phrase has no verb of the name's, as "is similar to" and "has a population of" have not. */
    private static Optional<PropertyName> verbal(Phrase phrase, List<String> words) {
        boolean active = phrase.frame().isVerbal() && phrase.frame() != Frame.PASSIVE;
        return mainVerb(phrase)
                .flatMap(verb -> IntStream.range(0, words.size())
                        .filter(index -> words.get(index).equals(verb)
                                || verb(words.get(index)).equals(verb))
                        .boxed()
                        .findFirst()
                        .map(index -> {
                            // In "region served" the noun is the object, and in "shelf contains book" the subject.
                            boolean afterSubject = !active || WordClasses.isThirdPerson(words.get(index));
                            return new PropertyName(
                                    active ? Form.ACTIVE : Form.PASSIVE,
                                    words.subList(index, words.size()),
                                    verb,
                                    afterSubject ? nouns(words.subList(0, index)) : List.of());
                        }));
    }

    /** Without a prefix such as "co-". */
    private static Optional<String> mainVerb(Phrase phrase) {
        Stream<String> words =
                Words.split(phrase.head()).stream().map(word -> word.substring(word.lastIndexOf('-') + 1));
        return phrase.frame().isVerbal()
                ? words.filter(word -> !Inflection.isLeadingAdverb(word)).findFirst()
                : words.filter(WordClasses::isParticiple).findFirst().map(PropertyName::verb);
    }

    /** The dictionary has most words of two letters, such as "co", as abbreviations. */
    private static List<String> nouns(List<String> words) {
        return words.stream()
                .filter(word -> word.length() > 2 && WordClasses.isNoun(word))
                .map(PropertyName::noun)
                .toList();
    }

    private static String noun(String word) {
        return WordNet.get().lemma(word, NOUN);
    }

    private static String verb(String word) {
        return WordClasses.verbOf(word).orElse(word);
    }
}
