package org.verbena.english.phrase;

import org.verbena.english.Inflection;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/** A phrase with the tense and article that it is said in. */
public record Wording(Phrase phrase, Usage usage) {
    /** "{s} owns {o}" or, with a preposition, "{s} died in {o}". */
    public static Wording verb(String lemma, String preposition) {
        return verb(lemma, preposition, Article.DEFINITE);
    }

    /** A verb with a noun in its head: "{s} has a population of {o}". */
    public static Wording verb(String head, String preposition, Article article) {
        Frame frame = preposition.isEmpty() ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
        return forward(frame, head, preposition, Verbs.tense(head), article);
    }

    /** "{s} was founded by {o}", "{s} is located in {o}". */
    public static Wording passive(String lemma, String preposition) {
        if (preposition.equals("by")) {
            return forward(Frame.PASSIVE, lemma, "", Verbs.tense(lemma), Article.DEFINITE);
        }
        String participle = lemma.equals("bear") ? "born" : Inflection.participle(lemma);
        return adjective(participle, preposition).in(Verbs.tense(lemma));
    }

    /** "{s} is similar to {o}". */
    public static Wording adjective(String head, String preposition) {
        return forward(Frame.ADJECTIVE_PP, head, preposition, Tense.PRESENT, Article.DEFINITE);
    }

    /** "{s} is the capital of {o}". */
    public static Wording noun(String head, String preposition) {
        return forward(Frame.NOUN_PP, head, preposition, Tense.PRESENT, Articles.usual(head, preposition));
    }

    /** "{o} is the capital of {s}". */
    public static Wording nounOfSubject(String head) {
        return noun(head, "of").reversed();
    }

    public Wording reversed() {
        return new Wording(phrase.reversed(), usage.reversed());
    }

    public Wording in(Tense tense) {
        return new Wording(phrase, new Usage(tense, usage.article()));
    }

    public Wording with(Article article) {
        return new Wording(phrase, new Usage(usage.tense(), article));
    }

    private static Wording forward(Frame frame, String head, String marker, Tense tense, Article article) {
        return new Wording(new Phrase(frame, head, marker, Direction.FORWARD), new Usage(tense, article));
    }
}
