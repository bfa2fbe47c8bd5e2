package org.verbena.english.clause;

import java.util.List;
import java.util.Set;
import org.verbena.english.Inflection;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause.Argument;
import org.verbena.english.clause.VerbGroup.Polarity;
import org.verbena.english.clause.VerbGroup.Voice;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/** Makes a clause of a phrase. The lexicon keeps a head as one string, which is split here into verb and complement. */
final class PhraseSyntax {
    /** These follow their measure: "is 5 m long". */
    private static final Set<String> DIMENSIONS = Words.setOf("deep high long old tall thick wide");

    private static final Set<String> IDIOMS_WITHOUT_ARTICLE = Set.of(
            "take place", "take part", "take care", "take effect", "give birth", "give rise", "make use", "form part");

    private PhraseSyntax() {}

    static Clause clause(Phrase phrase, Usage usage) {
        Tense tense = phrase.head().equals("born") ? Tense.PAST : usage.tense();
        return switch (phrase.frame()) {
            case TRANSITIVE, INTRANSITIVE_PP -> active(phrase, usage);
            case PASSIVE ->
                clause(phrase, verb(Words.split(phrase.head()), tense, Voice.PASSIVE, Polarity.POSITIVE))
                        .withPreposition("by");
            case NOUN_PP ->
                clause(
                        phrase,
                        VerbGroup.of("be", tense, Polarity.POSITIVE),
                        NounPhrase.of(usage.article(), phrase.head()));
            case ADJECTIVE_PP -> adjectival(phrase, tense);
        };
    }

    private static Clause adjectival(Phrase phrase, Tense tense) {
        boolean negated = phrase.head().startsWith("not ");
        String adjective = negated ? phrase.head().substring("not ".length()) : phrase.head();
        return clause(
                phrase,
                VerbGroup.of("be", tense, negated ? Polarity.NEGATIVE : Polarity.POSITIVE),
                phrase.marker().isEmpty() && DIMENSIONS.contains(phrase.head())
                        ? new Complement.Dimension(adjective)
                        : new Complement.Adjective(adjective.equals("same") ? "the same" : adjective));
    }

    private static Clause active(Phrase phrase, Usage usage) {
        boolean negated = phrase.head().startsWith("do not ");
        String head = negated ? phrase.head().substring("do not ".length()) : phrase.head();
        List<String> words = Words.split(head);
        int nounStart = nounStart(words);
        VerbGroup verb = verb(
                words.subList(0, nounStart),
                usage.tense(),
                Voice.ACTIVE,
                negated ? Polarity.NEGATIVE : Polarity.POSITIVE);
        String noun = Words.join(words.subList(nounStart, words.size()));
        if (noun.isEmpty()) {
            return clause(phrase, verb);
        } else if (phrase.frame() == Frame.TRANSITIVE && usage.article() == Article.NONE && canBePlural(noun)) {
            return clause(phrase, verb, new Complement.Unit(noun));
        }
        Article article =
                IDIOMS_WITHOUT_ARTICLE.contains(head) || noun.equals("behalf") ? Article.NONE : usage.article();
        return clause(phrase, verb, NounPhrase.of(article, noun));
    }

    private static Clause clause(Phrase phrase, VerbGroup verb, Complement... complements) {
        boolean forward = phrase.direction() == Direction.FORWARD;
        return new Clause(
                Argument.unfilled(forward ? Slot.SUBJECT : Slot.OBJECT),
                verb,
                List.of(complements),
                phrase.marker(),
                Argument.unfilled(forward ? Slot.OBJECT : Slot.SUBJECT));
    }

    private static VerbGroup verb(List<String> words, Tense tense, Voice voice, Polarity polarity) {
        int index = Inflection.verbIndex(words);
        int end = Math.min(index + 1, words.size());
        return new VerbGroup(
                Words.join(words.subList(0, index)),
                Words.join(words.subList(index, end)),
                Words.join(words.subList(end, words.size())),
                tense,
                voice,
                polarity);
    }

    /** Where the noun begins in a verbal head such as "have population" or "serve as president". */
    private static int nounStart(List<String> words) {
        int start = Math.min(words.size(), Inflection.verbIndex(words) + 1);
        while (start < words.size() && !words.get(0).equals("have") && belongsToVerb(words.get(start))) {
            start++;
        }
        return start;
    }

    private static boolean belongsToVerb(String word) {
        return Prepositions.contains(word) || Prepositions.isParticle(word) || word.equals("not") || word.equals("be");
    }

    /** True also of a noun such as "staff", whose plural is the same word. */
    private static boolean canBePlural(String noun) {
        return Nouns.isPlural(noun) || Inflection.plural(noun).equals(noun);
    }
}
