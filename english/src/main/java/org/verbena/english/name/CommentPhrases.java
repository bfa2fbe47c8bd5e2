package org.verbena.english.name;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.PhraseParser;
import org.verbena.english.phrase.Wording;

/** Finds a phrase in a comment that describes the object by its tie to the subject. */
final class CommentPhrases {
    private static final int MOST_CHARACTERS = 200;
    private static final String OBJECT =
            "(?:(?:indicates|specifies|identifies|gives|denotes) )?(?:the|an?) (?<noun>[a-z]+(?: [a-z]+){0,3}?) ";
    private static final String SUBJECT = "(?:the|this|an?) [a-z]+(?: [a-z]+){0,1}?";
    private static final String VERB = "(?<verb>(?:(?:is|was) )?[a-z]+(?: [a-z]+)?)";
    /** "The person who founded the company". */
    private static final Pattern OBJECT_ACTS = Pattern.compile(OBJECT + "(?:that|who|which) " + VERB + " " + SUBJECT);
    /** "The sea that the river flows into", "the place in which the person died". */
    private static final Pattern SUBJECT_ACTS = Pattern.compile(
            OBJECT + "(?:(?<marker>[a-z]+ (?=wh))?(?:which|whom)|that|(?<where>where)) " + SUBJECT + " " + VERB);
    /** "The top speed of the vehicle". */
    private static final Pattern NOUN_OF = Pattern.compile(OBJECT + "of (?:the|this|an?) (?<owner>[a-z]+(?: [a-z]+)?)");

    private CommentPhrases() {}

    static Stream<NamePhrase> of(String comment, Signature signature) {
        String sentence = StringUtils.normalizeSpace(StringUtils.left(comment, MOST_CHARACTERS))
                .toLowerCase(Locale.ROOT)
                .replaceFirst(" ?[.,;:(].*", "");
        return objectActs(sentence)
                .or(() -> subjectActs(sentence))
                .or(() -> nounOf(sentence, signature))
                .map(wording -> Rule.COMMENT.propose(wording, 0.35))
                .stream();
    }

    private static Optional<Wording> objectActs(String sentence) {
        Matcher match = OBJECT_ACTS.matcher(sentence);
        return match.matches() ? clause(match.group("verb")).map(Wording::reversed) : Optional.empty();
    }

    private static Optional<Wording> subjectActs(String sentence) {
        Matcher match = SUBJECT_ACTS.matcher(sentence);
        if (!match.matches()) {
            return Optional.empty();
        }
        String marker = match.group("where") != null ? "in" : StringUtils.defaultString(match.group("marker"));
        return clause(match.group("verb") + " " + marker);
    }

    /** One inflected verb or participle, with at most a preposition. */
    private static Optional<Wording> clause(String text) {
        List<String> words = Words.split(text);
        boolean copula = words.get(0).matches("is|was");
        List<String> rest = copula ? Words.withoutFirst(words) : words;
        boolean marked = rest.size() == 2 && Prepositions.contains(rest.get(1));
        if ((!marked && (copula || rest.size() != 1)) || rest.get(0).matches("has|had|does|did")) {
            return Optional.empty();
        }
        String verb = rest.get(0);
        boolean inflected =
                copula ? WordClasses.isParticiple(verb) : WordClasses.isThirdPerson(verb) || WordClasses.isPast(verb);
        return inflected ? PhraseParser.parse(text, Direction.FORWARD) : Optional.empty();
    }

    private static Optional<Wording> nounOf(String sentence, Signature signature) {
        Matcher match = NOUN_OF.matcher(sentence);
        if (!match.matches() || !signature.subject().isNamedBy(Words.split(match.group("owner")))) {
            return Optional.empty();
        }
        List<String> noun = Words.split(match.group("noun"));
        boolean plain = noun.size() <= 3
                && noun.stream().noneMatch(word -> Prepositions.contains(word) || word.matches("and|or|the|an?"))
                && WordClasses.isNoun(Words.last(noun))
                && !Nouns.isPlural(Words.last(noun));
        return plain ? Optional.of(Wording.nounOfSubject(Words.join(noun))) : Optional.empty();
    }
}
