package org.verbena.english.name;

import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutFirst;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.name.Rule.COUNT;
import static org.verbena.english.name.Rule.NOUN_OF;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Wording;

/** Reads a name that counts things: "number of pages", "page count", or "doors" with a number. */
final class CountNames {
    private CountNames() {}

    /** Empty if the name counts nothing. */
    static Optional<Stream<NamePhrase>> read(List<String> words, ArgumentType value) {
        List<String> things = counted(words, value);
        return things.isEmpty() ? Optional.empty() : Optional.of(phrases(things));
    }

    private static List<String> counted(List<String> words, ArgumentType value) {
        if (words.size() > 2 && words.get(0).equals("number") && words.get(1).equals("of")) {
            return words.stream()
                    .skip(2)
                    .filter(word -> !NounClasses.isDeterminer(word))
                    .toList();
        } else if (words.size() > 1 && last(words).equals("count") && WordClasses.isNoun(last(withoutLast(words)))) {
            return Words.split(Inflection.plural(Inflection.singular(join(withoutLast(words)))));
        }
        String head = Nouns.head(words);
        boolean countable = Nouns.isPlural(head)
                && !Nouns.isPluralOnly(head)
                && !NounClasses.isMeasurable(Inflection.singular(head));
        if (value != ArgumentType.NUMBER || !countable || words.get(0).matches("maximum|minimum|average")) {
            return List.of();
        }
        return words.get(0).equals("total") ? withoutFirst(words) : words;
    }

    private static Stream<NamePhrase> phrases(List<String> things) {
        String head = Nouns.head(things);
        boolean singular = WordClasses.isNoun(head) && things.stream().noneMatch(Nouns::isPlural);
        String plural = singular ? Inflection.plural(join(things)) : join(things);
        NamePhrase number =
                NOUN_OF.propose(Wording.nounOfSubject("number of " + plural).with(Article.DEFINITE), 0.4);
        return singular || Nouns.isPlural(head)
                ? Stream.of(COUNT.propose(Wording.verb("have " + plural, "", Article.NONE), 0.75), number)
                : Stream.of(number);
    }
}
