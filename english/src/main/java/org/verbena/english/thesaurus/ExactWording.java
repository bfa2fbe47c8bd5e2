package org.verbena.english.thesaurus;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.verbena.english.FunctionWords;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.clause.Templates;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;

/** Finds the wording that gives a template back word for word, by trying each likely reading of it. */
final class ExactWording {
    private ExactWording() {}

    static Optional<Wording> of(String template) {
        // No frame begins with its noun, but "{o} is the height of {s}" says the same.
        String wanted = template.replaceFirst("^(the .+ \\{s}) (is|was) \\{o}$", "{o} $2 $1");
        Direction direction = wanted.startsWith("{s}") ? Direction.FORWARD : Direction.INVERSE;
        Optional<Wording> parsed = PhraseParser.parse(wanted, direction);
        return Stream.concat(parsed.stream(), readings(wanted, direction).flatMap(ExactWording::inEveryUsage))
                .filter(wording ->
                        Templates.of(wording.phrase(), wording.usage()).equals(wanted))
                .findFirst();
    }

    /** The parser's phrase, then those that a template's finite verb allows and a bare phrase would not. */
    private static Stream<Phrase> readings(String template, Direction direction) {
        List<String> words = Words.split(template).stream()
                .filter(word -> !word.startsWith("{") && !FunctionWords.isArticle(word))
                .toList();
        if (words.isEmpty()) {
            return Stream.empty();
        }
        String marker = words.size() > 1 && Prepositions.contains(Words.last(words)) ? Words.last(words) : "";
        List<String> rest = words.subList(1, words.size() - (marker.isEmpty() ? 0 : 1));
        Stream<Phrase> others;
        if (!FunctionWords.isFiniteBe(words.get(0))) {
            String verb = WordClasses.verbOf(words.get(0)).orElse(words.get(0));
            Frame frame = marker.isEmpty() ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
            others = Stream.of(new Phrase(frame, (verb + " " + Words.join(rest)).strip(), marker, direction));
        } else if (rest.isEmpty()) {
            others = Stream.of(new Phrase(Frame.ADJECTIVE_PP, marker, "", direction))
                    .filter(phrase -> !marker.isEmpty());
        } else {
            others = Stream.of(Frame.ADJECTIVE_PP, Frame.NOUN_PP)
                    .filter(frame -> frame == Frame.ADJECTIVE_PP || !marker.isEmpty())
                    .map(frame -> new Phrase(frame, Words.join(rest), marker, direction));
        }
        return Stream.of(PhraseParser.parse(template, direction).map(Wording::phrase).stream(), others)
                .flatMap(Function.identity());
    }

    private static Stream<Wording> inEveryUsage(Phrase phrase) {
        return Stream.of(Tense.values())
                .flatMap(tense -> Stream.of(Article.values()).map(article -> new Usage(tense, article)))
                .map(usage -> new Wording(phrase, usage));
    }
}
