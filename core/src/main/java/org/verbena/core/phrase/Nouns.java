package org.verbena.core.phrase;

import java.util.Set;
import org.verbena.core.english.Words;
import org.verbena.core.phrase.Usage.Article;

/** How nouns behave when they name a relation. */
public final class Nouns {
    /** A thing usually has several of these. */
    private static final Set<String> ONE_OF_MANY = Words.setOf("""
            alias ancestor brother child component daughter descendant employee example friend ingredient instance
            member neighbour neighbor parent participant product relative sibling sister son student subsidiary
            synonym tributary""");

    private Nouns() {}

    /** The article that a noun usually has before a preposition: "the capital of", "a member of", "part of". */
    public static Article article(String noun, String preposition) {
        if (noun.equals("part")) {
            return Article.NONE;
        }
        return !preposition.equals("of") || ONE_OF_MANY.contains(Words.last(Words.split(noun)))
                ? Article.INDEFINITE
                : Article.DEFINITE;
    }

    static boolean isCompassPoint(String word) {
        return word.matches("(north|south)?-?(east|west)|north|south");
    }
}
