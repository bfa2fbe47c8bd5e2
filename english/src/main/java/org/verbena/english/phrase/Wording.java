package org.verbena.english.phrase;

import java.util.stream.Stream;
import org.verbena.english.Inflection;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;

/** A phrase with the tense and article that it is said in. */
public record Wording(Phrase phrase, Usage usage) {
    /** "{s} owns {o}" or, with a preposition, "{s} died in {o}". */
    static Wording verb(String lemma, String preposition) {
        return verb(lemma, preposition, Article.DEFINITE);
    }

    /** A verb with a noun in its head: "{s} has a population of {o}". */
    static Wording verb(String head, String preposition, Article article) {
        Frame frame = preposition.isEmpty() ? Frame.TRANSITIVE : Frame.INTRANSITIVE_PP;
        return forward(frame, head, preposition, Verbs.tense(head), article);
    }

    /** "{s} was founded by {o}", "{s} is located in {o}". */
    static Wording passive(String lemma, String preposition) {
        if (preposition.equals("by")) {
            return forward(Frame.PASSIVE, lemma, "", Verbs.tense(lemma), Article.DEFINITE);
        }
        String participle = lemma.equals("bear") ? "born" : Inflection.participle(lemma);
        return adjective(participle, preposition).in(Verbs.tense(lemma));
    }

    /** "{s} is similar to {o}". */
    static Wording adjective(String head, String preposition) {
        return forward(Frame.ADJECTIVE_PP, head, preposition, Tense.PRESENT, Article.DEFINITE);
    }

    /** "{s} is the capital of {o}". */
    static Wording noun(String head, String preposition) {
        return forward(Frame.NOUN_PP, head, preposition, Tense.PRESENT, Nouns.article(head, preposition));
    }

    /** "{o} is the capital of {s}". */
    static Wording nounOfSubject(String head) {
        return noun(head, "of").reversed();
    }

    Wording reversed() {
        return new Wording(phrase.reversed(), usage);
    }

    Wording in(Tense tense) {
        return new Wording(phrase, new Usage(tense, usage.article()));
    }

    Wording with(Article article) {
        return new Wording(phrase, new Usage(usage.tense(), article));
    }

    NamePhrase by(Rule rule, double prior) {
        return new NamePhrase(phrase, usage, rule, prior);
    }

    /** As the reading of a name that is already this phrase. */
    Stream<NamePhrase> asNamed() {
        return Stream.of(by(Rule.PREDICATE, 0.85));
    }

    private static Wording forward(Frame frame, String head, String marker, Tense tense, Article article) {
        return new Wording(new Phrase(frame, head, marker, Direction.FORWARD), new Usage(tense, article));
    }
}
