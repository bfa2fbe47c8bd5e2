package org.verbena.english.clause;

import org.verbena.english.Nouns;
import org.verbena.english.phrase.Usage.Article;

/**
 * A name, or a noun with its determiner: "Ulm", "the birth place", "some pages".
 *
 * @param words all that follows the determiner, already in the given number
 */
public record NounPhrase(Determiner determiner, String words, GrammaticalNumber number, Form form)
        implements Complement {
    /** What the words are, which decides where they may stand and whether they take a capital. */
    public enum Form {
        /** Common words, which take a capital at the start of a sentence. */
        NOUN,
        /** A name, which keeps its own case. */
        NAME,
        /** A number, date or text, which keeps its case and reads badly as the first word. */
        VALUE,
        /** The end of a predicate that stands for a boolean: "navigable" in "is not navigable". May be empty. */
        PREDICATE
    }

    /** The word that opens a noun phrase. */
    public enum Determiner {
        NONE,
        DEFINITE,
        INDEFINITE,
        SOME,
        /** Makes a noun phrase of an adjective: "something rectangular". */
        SOMETHING
    }

    /** What a verb agrees with. */
    public enum GrammaticalNumber {
        SINGULAR,
        PLURAL
    }

    public NounPhrase(Determiner determiner, String words, GrammaticalNumber number) {
        this(determiner, words, number, Form.NOUN);
    }

    /** A name, which is said exactly as it is given. */
    public static NounPhrase name(String text) {
        return new NounPhrase(Determiner.NONE, text, GrammaticalNumber.SINGULAR, Form.NAME);
    }

    /** A literal's words, which are said exactly as they are given. */
    public static NounPhrase value(String text) {
        return new NounPhrase(Determiner.NONE, text, GrammaticalNumber.SINGULAR, Form.VALUE);
    }

    /** Words that end a predicate, in the place of its object. */
    public static NounPhrase predicate(String text) {
        return new NounPhrase(Determiner.NONE, text, GrammaticalNumber.SINGULAR, Form.PREDICATE);
    }

    /** The noun of a phrase, with the article of its usage. */
    static NounPhrase of(Article article, String noun) {
        Determiner determiner = switch (article) {
            case DEFINITE -> Determiner.DEFINITE;
            case INDEFINITE -> Determiner.INDEFINITE;
            case NONE -> Determiner.NONE;
        };
        return new NounPhrase(
                determiner, noun, Nouns.isPlural(noun) ? GrammaticalNumber.PLURAL : GrammaticalNumber.SINGULAR);
    }

    public NounPhrase with(Determiner other) {
        return new NounPhrase(other, words, number, form);
    }

    public NounPhrase withWords(String other) {
        return new NounPhrase(determiner, other, number, form);
    }
}
