package org.verbena.core.lemon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbena.english.Inflection;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Articles;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Verbs;
import org.verbena.english.phrase.Wording;

/** Infers the frame, tense and article of a citation form such as "die in", without changing its words. */
final class CitationForms {
    private static final Pattern TYPED = Pattern.compile("(?i)^(is|are|was|were|has|had|the|an?) ");

    private CitationForms() {}

    /**
     * The phrase whose text this is. Text with a copula, an article or an inflected verb is no citation form: someone
     * has retyped it, and it is read as typed.
     */
    static Optional<Wording> read(String text, Direction direction) {
        Optional<Wording> typed = TypedText.read(text, direction);
        if (TYPED.matcher(text).find()
                || typed.filter(wording -> isRetyped(text, wording)).isPresent()) {
            return typed;
        }
        Optional<Wording> parsed = PhraseParser.parse(text, direction);
        return Stream.of("", "is ", "is the ")
                .flatMap(lead -> PhraseParser.parse(lead + text, direction).stream())
                .filter(wording -> (wording.phrase().text().equals(text)
                                && wording.phrase().direction() == direction)
                        || isActiveVoiceOf(wording.phrase(), text))
                .findFirst()
                .or(() -> Optional.of(asWritten(text, direction, parsed)));
    }

    /** The tense and article that a phrase most likely has. */
    static Usage usage(Phrase phrase) {
        return PhraseParser.parse(phrase.text(), phrase.direction())
                .filter(parsed -> parsed.phrase().frame() == phrase.frame())
                .map(Wording::usage)
                .orElseGet(() -> new Usage(
                        phrase.frame().isVerbal() ? Verbs.tense(phrase.head()) : Tense.PRESENT,
                        phrase.frame() == Frame.NOUN_PP
                                ? Articles.usual(phrase.head(), phrase.marker())
                                : Article.NONE));
    }

    private static boolean isRetyped(String text, Wording typed) {
        List<String> words = Words.split(text.toLowerCase(Locale.ROOT));
        String first = words.get(words.size() > 1 && Inflection.isLeadingAdverb(words.get(0)) ? 1 : 0);
        Optional<String> inflected = WordClasses.verbOf(first)
                .filter(verb -> !verb.equals(first) && !WordNet.get().has(first, PartOfSpeech.VERB));
        // "located opposite" and "owned by" are citation forms, though they could be read as active verbs.
        boolean participle = WordClasses.isParticiple(first)
                && !first.equals(Words.last(words))
                && typed.phrase().frame() != Frame.INTRANSITIVE_PP
                && inflected.filter(Verbs::isSaidOfItsSubject).isEmpty();
        return typed.usage().template() != null
                || (typed.phrase().frame().isVerbal() && inflected.isPresent() && !participle);
    }

    /** "publish" inverse is held as "published by". */
    private static boolean isActiveVoiceOf(Phrase phrase, String text) {
        boolean bareVerb = Words.withoutFirst(Words.split(text)).stream()
                .allMatch(word -> Prepositions.isParticle(word) && !Prepositions.contains(word));
        return bareVerb && phrase.frame() == Frame.PASSIVE && phrase.head().equals(text);
    }

    private static Wording asWritten(String text, Direction direction, Optional<Wording> parsed) {
        List<String> words = Words.split(text);
        boolean marked = words.size() > 1 && Prepositions.contains(Words.last(words));
        Phrase guess = parsed.map(Wording::phrase).orElse(new Phrase(Frame.NOUN_PP, text, "", direction));
        boolean startsWithLemma = Words.split(guess.head()).get(0).equalsIgnoreCase(words.get(0));
        Frame frame = guess.frame() == Frame.NOUN_PP ? Frame.NOUN_PP : Frame.ADJECTIVE_PP;
        if (guess.frame().isVerbal() && startsWithLemma && (marked || direction == Direction.FORWARD)) {
            frame = marked ? Frame.INTRANSITIVE_PP : Frame.TRANSITIVE;
        }
        Phrase phrase = marked
                ? new Phrase(frame, Words.join(Words.withoutLast(words)), Words.last(words), direction)
                : new Phrase(frame, text, "", direction);
        return new Wording(phrase, usage(phrase));
    }
}
