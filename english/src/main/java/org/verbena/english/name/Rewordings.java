package org.verbena.english.name;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Neighbourhood;
import org.verbena.english.Neighbourhood.Link;
import org.verbena.english.Neighbourhood.Neighbour;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.phrase.AgentNouns;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Verbs;
import org.verbena.english.phrase.Wording;

/** Rewords a phrase with WordNet: by the agent noun of its verb, or by a synonym. */
final class Rewordings {
    private static final WordNet WORDNET = WordNet.get();
    /** A word with more senses than this is too likely to be meant in another than its first. */
    private static final int MOST_SENSES = 3;

    private Rewordings() {}

    static Stream<NamePhrase> of(NamePhrase original, Signature signature) {
        Phrase phrase = original.phrase();
        return switch (phrase.frame()) {
            case TRANSITIVE, PASSIVE -> Stream.concat(agent(original, signature), synonyms(original, VERB));
            case NOUN_PP -> synonyms(original, NOUN).flatMap(Rewordings::withItsVerb);
            case INTRANSITIVE_PP, ADJECTIVE_PP -> Stream.empty();
        };
    }

    private static Stream<NamePhrase> agent(NamePhrase original, Signature signature) {
        boolean passive = original.phrase().frame() == Frame.PASSIVE;
        ArgumentType agent = (passive ? signature.object() : signature.subject()).type();
        if (!agent.mayAct()
                || agent == ArgumentType.EVENT
                || (!original.rule().isLiteral() && original.rule() != Rule.MODIFIER)) {
            return Stream.empty();
        }
        String verb = original.phrase().head();
        double confidence = agent == ArgumentType.PERSON || agent == ArgumentType.GROUP ? 0.5 : passive ? 0.3 : 0.1;
        return new Neighbourhood(verb, VERB)
                        .follow(3, Link.DERIVATION)
                        .filter(each -> each.meaning().partOfSpeech() == NOUN
                                && each.word().matches(".*[eo]r"))
                        .map(Neighbour::word)
                        .filter(noun -> !noun.equals(verb)
                                && WORDNET.useCount(noun, NOUN) > 0
                                && ArgumentType.ofNoun(noun) == ArgumentType.PERSON)
                        .max(Comparator.comparingInt(noun -> WORDNET.useCount(noun, NOUN)))
                        .or(() -> Optional.of(verb.replaceFirst("e?$", "er"))
                                .filter(noun -> Verbs.isEvent(verb)
                                        && NounClasses.fallsUnder(noun, 3, Set.of("creator", "originator"))))
                        .map(noun -> passive ? Wording.nounOfSubject(noun) : Wording.noun(noun, "of"))
                        .map(wording -> Rule.AGENT_NOUN.propose(wording, original.prior() * confidence))
                        .stream();
    }

    /** Only words whose own first sense is this one, and which are in common use. */
    private static Stream<NamePhrase> synonyms(NamePhrase original, PartOfSpeech partOfSpeech) {
        Phrase phrase = original.phrase();
        if (WORDNET.senses(phrase.head(), partOfSpeech).size() > MOST_SENSES) {
            return Stream.empty();
        }
        return new Neighbourhood(phrase.head(), partOfSpeech)
                .follow(1, Link.SYNONYM)
                .filter(synonym -> synonym.ownRank() == 0)
                .map(Neighbour::word)
                .filter(word -> !word.equalsIgnoreCase(phrase.head())
                        && WORDNET.useCount(word, partOfSpeech) > 2 + WORDNET.useCount(phrase.head(), partOfSpeech) / 2)
                .filter(word ->
                        StringUtils.isAllLowerCase(word) && (partOfSpeech == NOUN || WordClasses.isTransitive(word)))
                .filter(word -> WORDNET.senses(word, partOfSpeech).size() <= MOST_SENSES)
                .limit(2)
                .map(word -> new NamePhrase(
                        new Phrase(phrase.frame(), word, phrase.marker(), phrase.direction()),
                        original.usage(),
                        Rule.SYNONYM,
                        original.prior() * 0.3));
    }

    private static Stream<NamePhrase> withItsVerb(NamePhrase noun) {
        Stream<NamePhrase> verb = AgentNouns.wording(noun.phrase().head()).stream()
                .map(wording -> noun.phrase().direction() == Direction.INVERSE ? wording : wording.reversed())
                .map(wording -> Rule.SYNONYM.propose(wording, noun.prior() * 1.5));
        return Stream.concat(Stream.of(noun), verb);
    }
}
