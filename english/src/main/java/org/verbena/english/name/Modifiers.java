package org.verbena.english.name;

import static org.verbena.english.PartOfSpeech.ADJECTIVE;
import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.name.Rule.MODIFIER;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbena.english.Nouns;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.AgentNouns;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Wording;

/** The words before a noun, some of which state the relation by themselves: "adjacent region", "owning company". */
final class Modifiers {
    /** Modifiers that change a noun's meaning, so they cannot be dropped: a "former owner" is not an owner. */
    private static final Set<String> MEANING_CHANGING = Words.setOf("""
            assistant associate deputy ex former future grand great half maximum minimum next non old other past previous
            second step subsequent third fourth vice""");

    private static final Set<String> LATER = Words.setOf("following next subsequent succeeding");
    private static final Set<String> EARLIER = Words.setOf("preceding previous prior");
    private static final Set<String> WITH_TO =
            Words.setOf("adjacent connected equal equivalent identical linked opposite parallel related similar");
    private static final Set<String> WITH_WITH = Words.setOf("affiliated associated compatible incompatible");
    /** Participles whose agent is the subject: an "accepted method" is one that the subject accepts. */
    private static final Set<String> DONE_BY_SUBJECT =
            Words.setOf("accepted allowed contained covered included offered owned required supported used");

    private static final Pattern COMPARISON = Pattern.compile("(greater|less|lesser)( or equal)?");

    private Modifiers() {}

    static boolean changeMeaning(List<String> modifiers) {
        return modifiers.stream().anyMatch(MEANING_CHANGING::contains);
    }

    static boolean relates(String word) {
        return relation(word).isPresent();
    }

    /** The wording of a name that is only an adjective. A comparative describes the object, as in "has broader". */
    static Optional<Wording> alone(String word) {
        boolean comparative = word.endsWith("er")
                && !WordClasses.isNoun(word)
                && WordNet.get().has(WordNet.get().lemma(word, ADJECTIVE), ADJECTIVE);
        return comparative ? Optional.of(Wording.adjective(word, "than").reversed()) : relation(word);
    }

    /** "greater" and "less or equal" are written as in mathematics, with the subject first. */
    static Optional<Wording> comparison(List<String> words) {
        Matcher name = COMPARISON.matcher(join(words));
        if (!name.matches()) {
            return Optional.empty();
        }
        String degree = name.group(1).equals("greater") ? "greater" : "less";
        return Optional.of(
                name.group(2) == null
                        ? Wording.adjective(degree, "than")
                        : Wording.adjective(degree + " than or equal", "to"));
    }

    /** The phrases that the first word of a noun phrase gives. */
    static Stream<NamePhrase> read(List<String> words, Signature signature) {
        String first = words.get(0);
        boolean compound = words.size() > 1 && Nouns.firstPreposition(words) == words.size();
        if (!compound || signature.object().type().isValue() || WordNet.get().has(join(words), NOUN)) {
            return Stream.empty();
        } else if (relates(first)) {
            boolean sequence = LATER.contains(first) || EARLIER.contains(first);
            return relation(first).stream()
                    .filter(wording -> !sequence || namesPeer(words, signature.subject()))
                    .map(wording -> MODIFIER.propose(wording, 0.6));
        } else if (namesSubjectsRole(words, signature)) {
            return AgentNouns.wording(first).stream()
                    .flatMap(wording -> Stream.of(Wording.noun(first, "of"), wording.reversed()))
                    .map(wording -> MODIFIER.propose(wording, 0.5));
        }
        return WordClasses.verbOf(first)
                .filter(WordClasses::isTransitive)
                .flatMap(verb -> fromVerb(verb, words, signature))
                .stream();
    }

    private static Optional<Wording> relation(String word) {
        if (WITH_TO.contains(word) || WITH_WITH.contains(word)) {
            return Optional.of(Wording.adjective(word, WITH_TO.contains(word) ? "to" : "with"));
        } else if (LATER.contains(word) || EARLIER.contains(word)) {
            return Optional.of(Wording.passive(LATER.contains(word) ? "follow" : "precede", "by"));
        }
        return switch (word) {
            case "neighboring", "neighbouring", "bordering" -> Optional.of(Wording.verb("border", ""));
            case "nearest", "nearby", "closest" -> Optional.of(Wording.adjective("close", "to"));
            default -> Optional.empty();
        };
    }

    /** A "previous chapter" precedes a chapter, but a "previous owner" does not precede a car. */
    private static boolean namesPeer(List<String> words, Signature.End subject) {
        return subject.isNamedBy(words)
                || (subject.nouns().isEmpty() && ArgumentType.ofNoun(last(words)) != ArgumentType.PERSON);
    }

    /** A person's "director company" is the company that the person directs. */
    private static boolean namesSubjectsRole(List<String> words, Signature signature) {
        return words.size() == 2
                && signature.subject().type() == ArgumentType.PERSON
                && signature.object().type() == ArgumentType.GROUP
                && ArgumentType.ofNoun(words.get(0)) == ArgumentType.PERSON;
    }

    private static Optional<NamePhrase> fromVerb(String verb, List<String> words, Signature signature) {
        String first = words.get(0);
        ArgumentType named = ArgumentType.ofNoun(last(words));
        if (WordClasses.isGerund(first)
                && (named == ArgumentType.PERSON || named == ArgumentType.GROUP || !WordClasses.isNoun(first))) {
            boolean nounAddsNothing = ArgumentType.calledBy(last(words)).isPresent()
                    || signature.object().isNamedBy(words);
            return Optional.of(MODIFIER.propose(Wording.passive(verb, "by"), nounAddsNothing ? 0.72 : 0.25));
        }
        return DONE_BY_SUBJECT.contains(first)
                ? Optional.of(MODIFIER.propose(Wording.verb(verb, "").in(Tense.PRESENT), 0.55))
                : Optional.empty();
    }
}
