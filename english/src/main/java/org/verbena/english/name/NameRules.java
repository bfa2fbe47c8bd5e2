package org.verbena.english.name;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbena.english.Identifiers;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;

/** The phrases that a property has before any text is read: from its name, comment, domain and range, and WordNet. */
public final class NameRules {

    private static final Pattern INVERSE_OF = Pattern.compile("^inverse of (.+?)( \\d+)?$");
    private static final Pattern ARTICLE = Pattern.compile("(?<!\\bof )(?<![\\w-])(an?|the) (?!same\\b)");
    /** Only a phrase this likely is worth reading the other way. */
    private static final double LEAST_PRIOR_TO_REVERSE = 0.55;

    private NameRules() {}

    /** Best first. */
    public static List<NamePhrase> phrases(PropertyDescription property) {
        Signature signature = property.signature();
        List<NamePhrase> named =
                read(withLostOf(property.name(), property.iriName()), signature).toList();
        return merged(Stream.of(
                        named.stream(),
                        fromIri(property),
                        fromInverses(property).filter(each -> !hasOtherPreposition(each.phrase(), named)),
                        property.comment().stream().flatMap(comment -> CommentPhrases.of(comment, signature)))
                .flatMap(Function.identity()));
    }

    /** A label that leaves off the "of" of "subsetOf" would turn the relation around. */
    static String withLostOf(String name, Optional<String> iriName) {
        return iriName.filter(other -> letters(other.replaceFirst("^is ", "")).equalsIgnoreCase(letters(name) + "of"))
                .map(other -> name + " of")
                .orElse(name);
    }

    /** The phrases of one name; the first is the name as it stands. */
    static Stream<NamePhrase> read(String name, Signature signature) {
        String inverted = INVERSE_OF.matcher(name).replaceFirst("$1");
        if (!inverted.equals(name)) {
            return read(inverted, signature.reversed()).map(NamePhrase::reversed);
        }
        List<String> words = Words.split(spelledOut(name));
        return words.isEmpty() ? Stream.empty() : new NameReader(signature).read(words);
    }

    /** An article after "of" stays for now, since it marks the subject in "rank of an area". */
    static String spelledOut(String name) {
        return ARTICLE.matcher(name)
                .replaceAll("")
                .replaceFirst("^(has )?(?:num|nb|nr|no(?= of)) (?:of )?(?=\\S)", "$1number of ")
                .replaceAll("\\b(max|min)\\b(?!-)", "$1imum")
                .replaceAll("\\bavg\\b", "average")
                .replaceFirst("^(down|up) (?=regulat)", "$1-")
                .replaceAll("\\b(at|in|on)/(at|in|on)\\b", "$1 or $2")
                .replaceFirst("(?<=value) (float|integer|string)$", "");
    }

    private static Stream<NamePhrase> fromIri(PropertyDescription property) {
        return property.iriName().stream()
                .filter(other -> !letters(other).equalsIgnoreCase(letters(property.name())))
                .filter(other -> Words.split(other).stream().allMatch(NameRules::isSpelledOut))
                .flatMap(other -> read(other, property.signature()))
                .map(each -> each.via(Rule.IRI_NAME, 0.55));
    }

    private static String letters(String name) {
        return name.replaceAll("\\P{L}", "");
    }

    /** Short words are in the dictionary as abbreviations of all sorts, so they must also be in use. */
    private static boolean isSpelledOut(String word) {
        boolean used = Prepositions.contains(word)
                || word.matches("is|has")
                || WordNet.get().useCount(word, PartOfSpeech.NOUN) > 0;
        return word.length() > 3 ? Identifiers.isEnglish(word) : word.length() > 1 && used;
    }

    private static Stream<NamePhrase> fromInverses(PropertyDescription property) {
        return property.inverseNames().stream()
                .flatMap(name -> read(name, property.signature().reversed()))
                .filter(each -> each.prior() >= LEAST_PRIOR_TO_REVERSE)
                .map(each -> each.reversed().via(Rule.INVERSE_NAME, 0.6));
    }

    /** The inverse of "presented at" may be "presents", yet "presented by" says something else. */
    private static boolean hasOtherPreposition(Phrase phrase, List<NamePhrase> named) {
        String head = phrase.frame() == Frame.PASSIVE ? Inflection.participle(phrase.head()) : phrase.head();
        return phrase.frame().isVerbal()
                && phrase.marker().isEmpty()
                && named.stream()
                        .map(NamePhrase::phrase)
                        .anyMatch(own -> !own.marker().isEmpty()
                                && (own.head().equals(head) || own.text().equals(head)));
    }

    /** A phrase that several rules give keeps its best prior, and counts as literal if any of them is. */
    private static List<NamePhrase> merged(Stream<NamePhrase> phrases) {
        return phrases
                .filter(each -> !isUnsayable(each.phrase()))
                .collect(Collectors.toMap(NamePhrase::phrase, Function.identity(), NameRules::better, TreeMap::new))
                .values()
                .stream()
                .sorted(Comparator.comparingDouble(NamePhrase::prior).reversed())
                .toList();
    }

    /** A verb that brings its own noun, as "use language" does, has no passive. */
    private static boolean isUnsayable(Phrase phrase) {
        List<String> words = Words.split(phrase.head());
        return phrase.frame() == Frame.PASSIVE
                && words.stream()
                        .skip(Inflection.verbIndex(words) + 1L)
                        .anyMatch(word -> !Prepositions.contains(word) && !Prepositions.isParticle(word));
    }

    private static NamePhrase better(NamePhrase first, NamePhrase second) {
        NamePhrase best = second.prior() > first.prior() ? second : first;
        return first.rule().isLiteral() ? best.via(first.rule(), 1) : best;
    }
}
