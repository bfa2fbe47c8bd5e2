package org.verbena.core.phrase;

import static org.verbena.core.english.Words.join;
import static org.verbena.core.english.Words.last;
import static org.verbena.core.english.Words.withoutFirst;
import static org.verbena.core.english.Words.withoutLast;
import static org.verbena.core.phrase.Rule.CLASS_STRIPPED;
import static org.verbena.core.phrase.Rule.COUNT;
import static org.verbena.core.phrase.Rule.HAVE_NOUN;
import static org.verbena.core.phrase.Rule.HEAD_NOUN;
import static org.verbena.core.phrase.Rule.NOUN_OF;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.verbena.core.english.Inflection;
import org.verbena.core.english.PartOfSpeech;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;
import org.verbena.core.english.Words;
import org.verbena.core.phrase.Usage.Article;

/** Reads a name that says what the object is to the subject: "capital", "birth date", "number of pages". */
final class NounNames {
    private static final double PLAIN = 0.7;
    /** Alone, they say too little to stand for the whole name. */
    private static final Set<String> EMPTY_HEADS = Words.setOf("""
            code count data date entity ID identifier info information item label level list location name number object
            place point position rate reference status system term text thing time total type unit URL value year""");
    /** With one of these in front, a noun no longer is what it is alone. */
    private static final Set<String> CHANGING_MODIFIERS = Words.setOf("""
            assistant associate deputy ex former future grand great half maximum minimum next non old other past previous
            second step subsequent third fourth vice""");

    private static final Set<String> BOUNDS = Words.setOf("start end beginning begin");

    private final Signature signature;
    private final Kind value;

    NounNames(Signature signature) {
        this.signature = signature;
        this.value = signature.object().kind();
    }

    Stream<NamePhrase> read(List<String> name) {
        List<String> words = inEnglishOrder(withoutDomainTail(name));
        Optional<List<String>> counted = counted(words);
        if (counted.isPresent()) {
            return count(counted.get());
        }
        int bound = words.size()
                - (Kind.calledBy(last(words)).orElse(value) == Kind.PLACE && !BOUNDS.contains(last(words)) ? 2 : 1);
        if (bound > 0 && BOUNDS.contains(words.get(bound))) {
            // "route end of" is not English; the route is the subject, or as good as.
            return whole(words.subList(bound, words.size()));
        }
        Optional<List<String>> stripped = withoutDomain(words);
        if (stripped.isEmpty()) {
            return whole(words);
        }
        Stream<NamePhrase> shorter = whole(stripped.get())
                .map(each -> each.via(each.rule().isLiteral() ? CLASS_STRIPPED : each.rule(), 0.9));
        return Stream.concat(whole(words).map(each -> each.via(each.rule(), 0.7)), shorter);
    }

    private Stream<NamePhrase> whole(List<String> words) {
        String head = Nouns.head(words);
        boolean staysPlural = Nouns.isPluralOnly(head)
                || !WordClasses.isNoun(head)
                || words.contains("most")
                || words.contains("and");
        List<String> singular =
                staysPlural || value == Kind.NUMBER ? words : Words.split(Inflection.singular(join(words)));
        return Stream.of(
                        literal(singular, !singular.equals(words)),
                        shortened(singular),
                        new NounVerbs(signature).read(singular),
                        new NounIdioms(signature).read(singular))
                .flatMap(Function.identity());
    }

    private Stream<NamePhrase> literal(List<String> words, boolean several) {
        String head = Nouns.head(words);
        boolean lacksNoun =
                !WordClasses.isNoun(head) && (WordClasses.isAdjective(head) || WordClasses.isParticiple(head));
        String noun = lacksNoun && head.equals(last(words))
                ? join(words) + " value"
                : join(words).replaceFirst("^begin$", "beginning");
        Wording have = have(noun, head);
        if (Nouns.isPlural(head)) {
            // Templates have a singular copula, so "{o} is the sales of {s}" is the lesser choice.
            return Stream.of(
                    have.by(HAVE_NOUN, 0.55), Wording.nounOfSubject(noun).by(NOUN_OF, 0.3));
        }
        boolean one = value == Kind.NUMBER || (value.isValue() && head.matches("version|product"));
        Wording of = one ? Wording.nounOfSubject(noun).with(Article.DEFINITE) : Wording.nounOfSubject(noun);
        return Stream.of(
                (several ? of.with(Article.INDEFINITE) : of).by(NOUN_OF, PLAIN),
                have.by(HAVE_NOUN, have.phrase().marker().isEmpty() ? 0.2 : 0.4));
    }

    private Wording have(String noun, String head) {
        boolean plural = Nouns.isPlural(head);
        boolean amount = value == Kind.NUMBER
                ? plural || Nouns.isQuantity(head) || isMeasurable(head)
                : value.isValue() && Nouns.isQuantity(head);
        return amount
                ? Wording.verb("have " + noun, "of", plural ? Article.NONE : Article.INDEFINITE)
                : Wording.verb("have " + noun, "", Article.DEFINITE);
    }

    private static boolean isMeasurable(String noun) {
        return !EMPTY_HEADS.contains(noun)
                && Nouns.fallsUnder(
                        noun, 2, Set.of("magnitude", "physical property", "magnitude relation", "possession"));
    }

    private Stream<NamePhrase> shortened(List<String> words) {
        if (words.size() < 2
                || Nouns.firstPreposition(words) < words.size()
                || WordNet.get().has(join(words), PartOfSpeech.NOUN)) {
            return Stream.empty();
        }
        String head = last(words);
        List<String> modifiers = withoutLast(words);
        if (head.matches("name|value|text")
                && WordClasses.isNoun(last(modifiers))
                && Kind.of(last(modifiers)) == Kind.THING) {
            boolean namesThing = !WordClasses.isAdjective(last(modifiers));
            return namesThing
                    ? Stream.of(Wording.nounOfSubject(join(modifiers)).by(CLASS_STRIPPED, 0.15))
                    : Stream.empty();
        } else if (EMPTY_HEADS.contains(head)
                || changesMeaning(modifiers)
                || !WordClasses.isNoun(head)
                || Nouns.isPlural(head)) {
            return Stream.empty();
        }
        boolean onlyRange = signature.object().isNamedBy(words) && value != Kind.THING;
        double prior = words.get(0).matches("total|current|main|primary") ? 0.45 : onlyRange ? 0.08 : 0.2;
        return Stream.of(Wording.nounOfSubject(join(prior > 0.4 ? withoutFirst(words) : List.of(head)))
                .by(HEAD_NOUN, prior));
    }

    static boolean changesMeaning(List<String> modifiers) {
        return modifiers.stream().anyMatch(CHANGING_MODIFIERS::contains);
    }

    /** What is counted in "number of pages", "page count" or a numeric "doors". */
    private Optional<List<String>> counted(List<String> words) {
        if (words.size() > 2 && words.get(0).equals("number") && words.get(1).equals("of")) {
            return Optional.of(words.stream()
                            .skip(2)
                            .filter(word -> !NamePhrases.DETERMINERS.contains(word))
                            .toList())
                    .filter(things -> !things.isEmpty());
        } else if (words.size() > 1 && last(words).equals("count") && WordClasses.isNoun(words.get(words.size() - 2))) {
            return Optional.of(Words.split(Inflection.plural(Inflection.singular(join(withoutLast(words))))));
        }
        String head = Nouns.head(words);
        boolean countable =
                Nouns.isPlural(head) && !Nouns.isPluralOnly(head) && !isMeasurable(Inflection.singular(head));
        return value == Kind.NUMBER && countable && !words.get(0).matches("m(ax|in)imum|average")
                ? Optional.of(words.size() > 1 && words.get(0).equals("total") ? withoutFirst(words) : words)
                : Optional.empty();
    }

    private static Stream<NamePhrase> count(List<String> things) {
        String head = Nouns.head(things);
        boolean singular = WordClasses.isNoun(head)
                && !Nouns.isPlural(head)
                && !things.stream().anyMatch(Nouns::isPlural);
        String plural = singular ? Inflection.plural(join(things)) : join(things);
        NamePhrase number = Wording.nounOfSubject("number of " + plural)
                .with(Article.DEFINITE)
                .by(NOUN_OF, 0.4);
        return singular || Nouns.isPlural(head)
                ? Stream.of(Wording.verb("have " + plural, "", Article.NONE).by(COUNT, 0.75), number)
                : Stream.of(number);
    }

    /** "rank of an area" is said of the area. */
    private List<String> withoutDomainTail(List<String> words) {
        int of = words.lastIndexOf("of");
        if (of > 0 && of + 1 < words.size() && !words.get(0).equals("number")) {
            List<String> tail = words.subList(of + 1, words.size());
            if (NamePhrases.DETERMINERS.contains(tail.get(0))
                    || (signature.subject().isNamedBy(tail) && !Nouns.isPlural(last(tail)))) {
                return words.subList(0, of);
            }
        }
        return words;
    }

    private Optional<List<String>> withoutDomain(List<String> words) {
        return IntStream.range(1, Nouns.firstPreposition(words))
                .filter(end -> signature.subject().nouns().contains(join(words.subList(0, end))))
                .mapToObj(end -> words.subList(end, words.size()))
                .filter(rest -> !rest.get(0).matches("and|or") && WordClasses.isNoun(Nouns.head(rest)))
                .filter(rest -> !EMPTY_HEADS.contains(rest.get(0))
                        || rest.get(0).matches("ID|identifier|name|type|status|location|code"))
                .findFirst()
                .filter(rest -> !WordNet.get().has(join(words), PartOfSpeech.NOUN));
    }

    /** Names put the measure first so that they sort together: "area total", "population urban". */
    private List<String> inEnglishOrder(List<String> words) {
        if (words.size() == 2
                && words.get(1).endsWith("ed")
                && WordClasses.isParticiple(words.get(1))
                && !WordClasses.isNoun(words.get(1))) {
            return List.of(words.get(1), words.get(0));
        }
        if (words.size() != 2
                || !Nouns.isQuantity(words.get(0))
                || WordNet.get().has(join(words), PartOfSpeech.NOUN)) {
            return words;
        }
        String second = words.get(1);
        boolean qualifies = second.matches("total|m(ax|in)imum|average")
                || (WordClasses.isAdjective(second) && !Nouns.isQuantity(second))
                || (value == Kind.NUMBER && words.get(0).matches("area|population") && isConcrete(second));
        return qualifies ? List.of(second, words.get(0)) : words;
    }

    private static boolean isConcrete(String noun) {
        return Nouns.fallsUnder(noun, 3, Set.of("physical entity")) && !Nouns.isQuantity(noun);
    }
}
