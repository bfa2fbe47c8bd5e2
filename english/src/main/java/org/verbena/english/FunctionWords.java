package org.verbena.english;

import java.util.List;
import java.util.Set;

/** Articles and auxiliary verbs, in lower case. {@link Prepositions} has the other large class of function words. */
public final class FunctionWords {
    private static final Set<String> ARTICLES = Words.setOf("a an the");
    private static final Set<String> FINITE_BE = Words.setOf("is are was were");
    private static final Set<String> NON_FINITE_BE = Words.setOf("be been being");
    private static final Set<String> HAVE = Words.setOf("has have had");

    private FunctionWords() {}

    public static boolean isArticle(String word) {
        return ARTICLES.contains(word);
    }

    public static boolean isBe(String word) {
        return isFiniteBe(word) || NON_FINITE_BE.contains(word);
    }

    /** Whether a word is a form of "be" that has a tense. */
    public static boolean isFiniteBe(String word) {
        return FINITE_BE.contains(word);
    }

    public static boolean isHave(String word) {
        return HAVE.contains(word);
    }

    /** Whether a word is an article, or a form of "be" or "have". */
    public static boolean isArticleOrAuxiliary(String word) {
        return isArticle(word) || isBe(word) || isHave(word);
    }

    /** The words of a name without articles, auxiliaries, prepositions, "and" and "or". */
    public static List<String> contentWords(String name) {
        return Words.split(name).stream()
                .filter(word -> !isArticleOrAuxiliary(word) && !Prepositions.contains(word) && !word.matches("and|or"))
                .toList();
    }
}
