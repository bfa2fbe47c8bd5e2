package org.verbena.english.clause;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.FunctionWords;
import org.verbena.english.Inflection;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Wording;

/**
 * Reads what a person typed so that it comes back as they wrote it. {@link PhraseParser} finds the gist of any text;
 * here its result is said again and compared with the text, and where the two differ the text is kept as a template.
 */
public final class TypedText {
    private static final Pattern TOKEN = Pattern.compile("\\{[so]}|[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern AUXILIARY = Pattern.compile(
            "(is|are|was|were|has|had|does|did|gets|got|will|would|could)(n['’]t)?|cannot|(ca|wo)n['’]t");
    private static final Set<String> BEFORE_A_VERB =
            Words.setOf("also always first last later longer never no now often once only sometimes still then");

    private TypedText() {}

    /**
     * The wording of a template, or of a phrase such as "die in" or "was married to". Slots overrule the direction.
     * Empty if the text holds no phrase, has braces but not both slots, or would lose some of its words.
     */
    public static Optional<Wording> read(String text, Direction direction) {
        if (StringUtils.containsAny(text, '{', '}')) {
            return Template.of(text).map(TypedText::of);
        }
        String typed = StringUtils.normalizeSpace(text);
        return PhraseParser.parse(typed, Direction.FORWARD)
                .flatMap(parsed -> faithful(typed, parsed))
                .map(wording -> direction == Direction.FORWARD ? wording : wording.reversed());
    }

    /** A template, filed under the phrase that it inflects if there is one: "{s} has played for {o}" under "play for". */
    public static Wording of(Template template) {
        if (template.direction() == Direction.INVERSE) {
            return of(template.reversed()).reversed();
        }
        return PhraseParser.parse(template.text(), Direction.FORWARD)
                .filter(parsed -> gist(said(parsed)).equals(gist(template.text())))
                .map(parsed -> new Wording(parsed.phrase(), parsed.usage().with(template)))
                .orElseGet(() -> underOwnWords(template));
    }

    /** A template filed under its own words. Its frame is a stand-in that nothing inflects. */
    public static Wording underOwnWords(Template template) {
        return new Wording(
                new Phrase(Frame.ADJECTIVE_PP, template.citation(), "", template.direction()),
                Usage.PLAIN.with(template));
    }

    private static Optional<Wording> faithful(String typed, Wording parsed) {
        List<String> words = words(typed);
        Template whole = new Template("{s} " + typed + " {o}");
        if (hasVerbAfterAdverbs(words) || hasAdverbAfterVerb(words)) {
            return Optional.of(said(parsed).equals(whole.text()) ? parsed : of(whole));
        }
        boolean verbal = parsed.phrase().frame().isVerbal();
        boolean cited = words.stream()
                .filter(word -> !FunctionWords.isArticle(word) && !word.equals("be"))
                .toList()
                .equals(words(parsed.phrase().text()));
        boolean auxiliary = AUXILIARY.matcher(words.get(0)).matches();
        boolean finite =
                auxiliary || (verbal && (WordClasses.isThirdPerson(words.get(0)) || WordClasses.isPast(words.get(0))));
        if (finite
                && !appearInOrder(Words.withoutFirst(Words.split(typed)), Words.split(said(parsed)))
                && !isShouted(typed)) {
            return Optional.of(of(whole));
        } else if (appearInOrder(words, words(said(parsed)))
                || (cited && !auxiliary)
                || (verbal && WordClasses.isGerund(words.get(0)))) {
            return Optional.of(parsed);
        }
        return finite ? Optional.of(of(whole)) : Optional.empty();
    }

    private static boolean isShouted(String typed) {
        return typed.equals(typed.toUpperCase(Locale.ROOT));
    }

    /** "lives happily in", whose first word could also be a plural. */
    private static boolean hasAdverbAfterVerb(List<String> words) {
        return words.size() > 1
                && WordClasses.isThirdPerson(words.get(0))
                && words.get(1).endsWith("ly")
                && WordClasses.isAdverb(words.get(1));
    }

    /** "no longer plays for", "first flew on"; but not "first published in", which lacks its "was". */
    private static boolean hasVerbAfterAdverbs(List<String> words) {
        List<String> rest = words.stream()
                .dropWhile(word -> BEFORE_A_VERB.contains(word) || Inflection.isLeadingAdverb(word))
                .toList();
        return !rest.isEmpty()
                && rest.size() < words.size()
                && !Words.last(rest).equals("of")
                && PhraseParser.parse(Words.join(rest), Direction.FORWARD)
                        .filter(parsed -> said(parsed).equals("{s} " + Words.join(rest) + " {o}"))
                        .isPresent();
    }

    private static boolean appearInOrder(List<String> words, List<String> among) {
        Iterator<String> remaining = among.iterator();
        return words.stream().allMatch(word -> {
            while (remaining.hasNext()) {
                if (remaining.next().equals(word)) {
                    return true;
                }
            }
            return false;
        });
    }

    /** The slots and content words, without tense, articles, case or punctuation. */
    private static List<String> gist(String template) {
        return TOKEN.matcher(template.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FunctionWords.isArticle(word))
                .filter(word -> !FunctionWords.isBe(word) && !FunctionWords.isHave(word))
                .map(word -> WordClasses.verbOf(word).orElse(word))
                .toList();
    }

    private static String said(Wording wording) {
        return Templates.of(wording.phrase(), wording.usage());
    }

    private static List<String> words(String text) {
        return Words.split(text.toLowerCase(Locale.ROOT));
    }
}
