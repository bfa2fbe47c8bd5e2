package org.verbena.english.name;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;
import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.name.Rule.EVENT_VERB;
import static org.verbena.english.name.Rule.INVERSION;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbena.english.Kind;
import org.verbena.english.Nouns;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.english.phrase.Verbs;
import org.verbena.english.phrase.Wording;

/** Finds the verb in the name of an event's time or place: "death place" gives "died in". */
final class EventNouns {
    private static final WordNet WORDNET = WordNet.get();
    /** Nouns whose verb has another root, or that WordNet does not link to it. */
    private static final Map<String, String> IRREGULAR = Map.ofEntries(
            Map.entry("birth", "bear"),
            Map.entry("coronation", "crown"),
            Map.entry("death", "die"),
            Map.entry("flight", "fly"),
            Map.entry("location", "locate"),
            Map.entry("origin", "originate"),
            Map.entry("residence", "reside"));

    private static final Pattern DERIVED_NOUN = Pattern.compile(".{3,}(ion|al|ment|ance|ence|ure|ery|age)");
    /** "affiliation" names the tie itself, whereas "attachment" names the thing that is attached. */
    private static final Pattern RELATION_NOUN = Pattern.compile(".{3,}(ion|ence|ency|age|ive)");

    private static final int SENSES = 8;
    /** Nouns that are their own verb, beside those of {@link Verbs#isEvent}. */
    private static final Set<String> BARE =
            Words.setOf("air begin broadcast close end finish manufacture open start work");
    /** Verbs whose dates often lie in the future, so they keep the present tense. */
    private static final Set<String> SCHEDULED = Words.setOf("arrive begin depart end expire start");
    /** "effective end date" is when something stops being effective. */
    private static final Set<String> STATES = Words.setOf("active available effective eligible open operational valid");
    /** Things happen "at" these places. */
    private static final Set<String> POINTS = Words.setOf("address airport point port site station stop terminal");
    /** Nouns that can also come first, as in "date of birth". */
    private static final Set<String> INVERTIBLE = Words.setOf("city country date place time year");

    private final ArgumentType value;

    EventNouns(ArgumentType value) {
        this.value = value;
    }

    Stream<NamePhrase> read(List<String> words) {
        int preposition = Nouns.firstPreposition(words);
        if (preposition == 1 && words.size() > 2 && words.get(1).equals("of")) {
            List<String> event = words.subList(2, words.size());
            return withSetting(
                    event,
                    words.get(0),
                    INVERSION.propose(Wording.nounOfSubject(join(event) + " " + words.get(0)), 0.25));
        } else if (preposition < words.size()) {
            return Stream.empty();
        } else if (words.size() > 1 && settingType(last(words)).isPresent()) {
            List<String> event = withoutLast(words);
            return withSetting(
                    event,
                    last(words),
                    INVERSION.propose(Wording.nounOfSubject(last(words) + " of " + join(event)), 0.35));
        }
        return alone(words);
    }

    /** "birth date" and "date of birth". */
    private Stream<NamePhrase> withSetting(List<String> event, String setting, NamePhrase otherOrder) {
        Optional<ArgumentType> type = settingType(setting);
        String noun = last(event);
        Optional<String> verb = type.flatMap(each -> verbOf(noun, each));
        if (type.isEmpty() || verb.isEmpty()) {
            return Stream.empty();
        }
        String preposition = POINTS.contains(setting) ? "at" : type.get().preposition();
        Stream<NamePhrase> eventPhrases = eventPhrases(verb.get(), withoutLast(event), preposition, type.get(), 0.75);
        boolean derivedNoun = WordClasses.isNoun(noun) && !noun.equals(verb.get()) && !noun.matches("location|.*ing");
        return event.size() == 1 && derivedNoun && INVERTIBLE.contains(setting)
                ? Stream.concat(eventPhrases, Stream.of(otherOrder))
                : eventPhrases;
    }

    /** The time or place that a noun stands for, if the property's values agree. */
    private Optional<ArgumentType> settingType(String noun) {
        Optional<ArgumentType> named =
                POINTS.contains(noun) ? Optional.of(ArgumentType.PLACE) : ArgumentType.calledBy(noun);
        return named.filter(type ->
                        type.isTemporal() || (type == ArgumentType.PLACE && !noun.matches("building|structure")))
                .filter(type -> value != ArgumentType.NUMBER || type == ArgumentType.YEAR)
                .filter(type -> type != ArgumentType.TIME || value.isTemporal())
                .filter(type -> !noun.matches("state|area|address") || value == ArgumentType.PLACE)
                .map(type -> type == ArgumentType.TIME ? value : type);
    }

    /** "launch" with a date, "residence" with a place, "affiliation" with any entity. */
    private Stream<NamePhrase> alone(List<String> words) {
        String noun = last(words);
        boolean bound = NounClasses.isBound(noun);
        if (bound || value.isTemporal() || value == ArgumentType.PLACE) {
            String preposition = bound && !value.isTemporal() ? "at" : value.preposition();
            return verbOf(noun, value).stream()
                    .filter(verb -> ArgumentType.calledBy(noun).isEmpty())
                    .flatMap(verb -> eventPhrases(verb, withoutLast(words), preposition, value, 0.6));
        } else if (value.isValue()
                || words.size() > 1
                || !RELATION_NOUN.matcher(noun).matches()) {
            return Stream.empty();
        }
        return Nouns.verbsOf(noun, 2)
                .flatMap(verb -> Verbs.withItsPreposition(verb).stream())
                .limit(1)
                .map(wording -> EVENT_VERB.propose(wording, 0.5));
    }

    private static Stream<NamePhrase> eventPhrases(
            String verb, List<String> modifiers, String preposition, ArgumentType setting, double prior) {
        String first = modifiers.isEmpty() ? "" : modifiers.get(0);
        if (Modifiers.changeMeaning(modifiers)) {
            return Stream.empty();
        } else if (STATES.contains(first) && setting.isTemporal() && NounClasses.isBound(verb)) {
            Wording state = Wording.adjective(first, verb.equals("end") ? "until" : "from");
            return Stream.of(EVENT_VERB.propose(state.in(Tense.PAST), prior));
        }
        boolean adverbial = modifiers.size() == 1 && first.matches("first|last");
        boolean leaving = setting == ArgumentType.PLACE && verb.equals("depart");
        Wording wording = Verbs.happening(adverbial ? first + " " + verb : verb, leaving ? "from" : preposition);
        boolean past = setting == ArgumentType.YEAR || (setting.isTemporal() && !SCHEDULED.contains(verb));
        return Stream.of(EVENT_VERB.propose(
                past ? wording.in(Tense.PAST) : wording, modifiers.isEmpty() || adverbial ? prior : 0.25));
    }

    private static Optional<String> verbOf(String word, ArgumentType setting) {
        if (IRREGULAR.containsKey(word)) {
            return Optional.of(IRREGULAR.get(word));
        } else if (WordClasses.isGerund(word) || (word.endsWith("ed") && WordClasses.isParticiple(word))) {
            return WordClasses.verbOf(word).filter(verb -> !Modifiers.relates(word));
        } else if (WORDNET.has(word, VERB)) {
            return Optional.of(word).filter(verb -> isMeantAsVerb(verb, setting));
        }
        return DERIVED_NOUN.matcher(word).matches() && namesEvent(word)
                ? Nouns.verbsOf(word, SENSES).findFirst()
                : Optional.empty();
    }

    /** Nearly any verb has a date, but before a place most such words are nouns: "home town". */
    private static boolean isMeantAsVerb(String word, ArgumentType setting) {
        if (Verbs.isEvent(word) || BARE.contains(word)) {
            return true;
        }
        return !WordClasses.isAdjective(word)
                && (!WordClasses.isNoun(word) || (setting.isTemporal() && WordClasses.verbShare(word) > 0.6));
    }

    private static boolean namesEvent(String noun) {
        return WORDNET.senses(noun, NOUN).stream()
                .limit(SENSES)
                .map(Kind::of)
                .anyMatch(kinds -> kinds.equals(Set.of(Kind.EVENT)) || kinds.equals(Set.of(Kind.ACTIVITY)));
    }
}
