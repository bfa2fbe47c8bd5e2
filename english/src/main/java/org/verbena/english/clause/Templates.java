package org.verbena.english.clause;

import java.util.List;
import java.util.Set;
import org.verbena.english.Inflection;
import org.verbena.english.Prepositions;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** Puts a phrase in a sentence with the slots {s} and {o}, for the property's subject and object. */
public final class Templates {
    /** They follow their measure: "is 5 m long". */
    private static final Set<String> MEASURE_ADJECTIVES = Words.setOf("deep high long old tall thick wide");

    private static final Set<String> IDIOMS_WITHOUT_ARTICLE = Set.of(
            "take place", "take part", "take care", "take effect", "give birth", "give rise", "make use", "form part");

    private Templates() {}

    /** "{s} died in {o}", "{o} is the capital of {s}", "{s} has {o} pages". */
    public static String of(Phrase phrase, Usage usage) {
        boolean forward = phrase.direction() == Direction.FORWARD;
        return (forward ? "{s} " : "{o} ") + predicate(phrase, usage, forward ? "{o}" : "{s}");
    }

    private static String predicate(Phrase phrase, Usage usage, String slot) {
        boolean past = usage.tense() == Usage.Tense.PAST || phrase.head().equals("born");
        String copula = past ? "was " : "is ";
        String complement = phrase.marker().isEmpty() ? slot : phrase.marker() + " " + slot;
        return switch (phrase.frame()) {
            case PASSIVE -> copula + phrase.text() + " " + slot;
            case NOUN_PP -> copula + withArticle(phrase.head(), usage.article()) + " " + complement;
            case ADJECTIVE_PP ->
                phrase.marker().isEmpty() && MEASURE_ADJECTIVES.contains(phrase.head())
                        ? copula + slot + " " + phrase.head()
                        : copula + phrase.head() + " " + complement;
            case TRANSITIVE, INTRANSITIVE_PP -> verbPhrase(phrase, usage, complement);
        };
    }

    private static String verbPhrase(Phrase phrase, Usage usage, String complement) {
        List<String> words = Words.split(phrase.head());
        int nounStart = nounStart(words);
        String lemma = Words.join(words.subList(0, nounStart));
        String verb = usage.tense() == Usage.Tense.PAST ? Inflection.past(lemma) : Inflection.thirdPerson(lemma);
        String noun = Words.join(words.subList(nounStart, words.size()));
        if (noun.isEmpty()) {
            return verb + " " + complement;
        }
        if (phrase.frame() == Frame.TRANSITIVE && usage.article() == Usage.Article.NONE && isPlural(noun)) {
            return verb + " " + complement + " " + noun;
        }
        Usage.Article article = IDIOMS_WITHOUT_ARTICLE.contains(phrase.head()) ? Usage.Article.NONE : usage.article();
        return verb + " " + withArticle(noun, article) + " " + complement;
    }

    /** Where the noun begins in a verbal head such as "have population" or "serve as president". */
    private static int nounStart(List<String> words) {
        int start = Math.min(words.size(), words.size() > 1 && Inflection.isLeadingAdverb(words.get(0)) ? 2 : 1);
        while (start < words.size() && !words.get(0).equals("have") && belongsToVerb(words.get(start))) {
            start++;
        }
        return start;
    }

    private static boolean belongsToVerb(String word) {
        return Prepositions.contains(word) || Prepositions.isParticle(word) || word.equals("not") || word.equals("be");
    }

    private static boolean isPlural(String noun) {
        return !Inflection.singular(noun).equals(noun)
                || Inflection.plural(noun).equals(noun);
    }

    private static String withArticle(String noun, Usage.Article article) {
        return switch (article) {
            case DEFINITE -> "the " + noun;
            case INDEFINITE ->
                noun.startsWith("other ") ? "an" + noun : Inflection.indefiniteArticle(noun) + " " + noun;
            case NONE -> noun;
        };
    }
}
