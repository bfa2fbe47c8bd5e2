package org.verbena.english.phrase;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.phrase.Rule.AGENT_VERB;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;

/** Finds the verb in a noun for one who acts: "publisher" gives "published by". */
final class DoerNouns {
    private static final WordNet WORDNET = WordNet.get();
    private static final Pattern DOER = Pattern.compile(".{2,}(er|or|ee|ant)|resident");
    private static final Map<String, String> IRREGULAR = Map.of("predecessor", "precede", "recipient", "receive");
    /** Doers with no suffix. Most such nouns ("mother", "partner") mean something else as verbs. */
    private static final Set<String> BARE =
            Words.setOf("author captain chair coach head host judge mentor pilot referee sponsor tutor");
    /** An employee is employed, but a payee or a grantee is only the indirect object of these. */
    private static final Set<String> VERBS_OF_GIVING =
            Words.setOf("address assign commit grant lease licence license pay trust");

    private DoerNouns() {}

    static Stream<NamePhrase> read(List<String> words, Kind value) {
        double prior = prior(words, value);
        return wording(last(words)).stream()
                .filter(wording -> prior > 0)
                .map(wording -> wording.by(AGENT_VERB, isRare(wording.phrase().head()) ? prior * 0.7 : prior));
    }

    /** The wording for a property whose object is this doer. */
    static Optional<Wording> wording(String noun) {
        String prefix = noun.startsWith("co-") ? "co-" : "";
        String bare = noun.substring(prefix.length());
        return verbOf(bare).flatMap(verb -> {
            boolean undergoes = bare.endsWith("ee") && !BARE.contains(bare) && !verb.equals("attend");
            if (undergoes) {
                return VERBS_OF_GIVING.contains(verb) ? Optional.empty() : Optional.of(Wording.verb(verb, ""));
            }
            Optional<Wording> marked = Verbs.withItsPreposition(verb)
                    .filter(wording -> wording.phrase().frame().isVerbal());
            if (marked.isPresent() || !WordClasses.isTransitive(verb)) {
                return marked.map(Wording::reversed);
            }
            return Optional.of(Wording.passive(prefix + verb, "by"));
        });
    }

    private static double prior(List<String> words, Kind value) {
        if (words.size() > 1) {
            boolean agent = value == Kind.PERSON || value == Kind.GROUP;
            return agent && !Modifiers.changeMeaning(withoutLast(words)) ? 0.25 : 0;
        } else if (value == Kind.TEXT) {
            // The text may be a doer's name.
            return WORDNET.useCount(last(words), NOUN) > 0 ? 0.5 : 0;
        }
        return value.mayAct() ? 0.72 : 0;
    }

    private static boolean isRare(String verb) {
        return WORDNET.useCount(verb, VERB) == 0 && !Verbs.isEvent(verb);
    }

    private static Optional<String> verbOf(String noun) {
        if (BARE.contains(noun) || IRREGULAR.containsKey(noun)) {
            return Optional.of(IRREGULAR.getOrDefault(noun, noun));
        } else if (!DOER.matcher(noun).matches() || noun.contains("-")) {
            return Optional.empty();
        } else if (noun.endsWith("er") && !WordClasses.isNoun(noun)) {
            return WordClasses.verbOf(StringUtils.chop(noun) + "d");
        }
        // A rarer sense counts only for a noun that mostly names a person or a body: a "tier" is not one who ties.
        boolean animate = WORDNET.senses(noun, NOUN).stream()
                .limit(1)
                .anyMatch(sense -> sense.lexicographerFile().matches("noun.(person|group)"));
        return Nouns.verbsOf(noun, animate ? 2 : 1)
                .filter(verb -> verb.length() < noun.length() || (noun.endsWith("ant") && !verb.equals(noun)))
                .findFirst();
    }
}
