package org.verbena.english.phrase;

import static org.verbena.english.PartOfSpeech.NOUN;
import static org.verbena.english.PartOfSpeech.VERB;
import static org.verbena.english.Words.join;
import static org.verbena.english.Words.last;
import static org.verbena.english.Words.withoutLast;
import static org.verbena.english.phrase.Rule.EVENT_VERB;
import static org.verbena.english.phrase.Rule.INVERSION;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Tense;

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

    private static final Set<String> EVENT_FILES = Set.of("noun.act", "noun.event", "noun.process");
    private static final int SENSES = 8;
    /** Nouns that are their own verb, beside those of {@link Verbs#isEvent}. */
    private static final Set<String> BARE =
            Words.setOf("air begin broadcast close end finish manufacture open start work");
    /** They are often told of what is still to come. */
    private static final Set<String> SCHEDULED = Words.setOf("arrive begin depart end expire start");
    /** "effective end date" is when something stops being effective. */
    private static final Set<String> STATES = Words.setOf("active available effective eligible open operational valid");
    /** Things happen "at" these places. */
    private static final Set<String> POINTS = Words.setOf("address airport point port site station stop terminal");
    /** These also stand first: "date of birth". */
    private static final Set<String> INVERTIBLE = Words.setOf("city country date place time year");

    private final Kind value;

    EventNouns(Kind value) {
        this.value = value;
    }

    Stream<NamePhrase> read(List<String> words) {
        int preposition = Nouns.firstPreposition(words);
        if (preposition == 1 && words.size() > 2 && words.get(1).equals("of")) {
            List<String> event = words.subList(2, words.size());
            return withSetting(
                    event,
                    words.get(0),
                    Wording.nounOfSubject(join(event) + " " + words.get(0)).by(INVERSION, 0.25));
        } else if (preposition < words.size()) {
            return Stream.empty();
        } else if (words.size() > 1 && settingKind(last(words)).isPresent()) {
            List<String> event = withoutLast(words);
            return withSetting(
                    event,
                    last(words),
                    Wording.nounOfSubject(last(words) + " of " + join(event)).by(INVERSION, 0.35));
        }
        return alone(words);
    }

    /** "birth date" and "date of birth". */
    private Stream<NamePhrase> withSetting(List<String> event, String setting, NamePhrase otherOrder) {
        Optional<Kind> kind = settingKind(setting);
        String noun = last(event);
        Optional<String> verb = kind.flatMap(each -> verbOf(noun, each));
        if (kind.isEmpty() || verb.isEmpty()) {
            return Stream.empty();
        }
        String preposition = POINTS.contains(setting) ? "at" : kind.get().preposition();
        Stream<NamePhrase> told = told(verb.get(), withoutLast(event), preposition, kind.get(), 0.75);
        boolean derivedNoun = WordClasses.isNoun(noun) && !noun.equals(verb.get()) && !noun.matches("location|.*ing");
        return event.size() == 1 && derivedNoun && INVERTIBLE.contains(setting)
                ? Stream.concat(told, Stream.of(otherOrder))
                : told;
    }

    /** The time or place that a noun stands for, if the property's values agree. */
    private Optional<Kind> settingKind(String noun) {
        Optional<Kind> named = POINTS.contains(noun) ? Optional.of(Kind.PLACE) : Kind.calledBy(noun);
        return named.filter(kind -> kind.isTemporal() || (kind == Kind.PLACE && !noun.matches("building|structure")))
                .filter(kind -> value != Kind.NUMBER || kind == Kind.YEAR)
                .filter(kind -> kind != Kind.TIME || value.isTemporal())
                .filter(kind -> !noun.matches("state|area|address") || value == Kind.PLACE)
                .map(kind -> kind == Kind.TIME ? value : kind);
    }

    /** "launch" with a date, "residence" with a place, "affiliation" with any entity. */
    private Stream<NamePhrase> alone(List<String> words) {
        String noun = last(words);
        boolean bound = Nouns.isBound(noun);
        if (bound || value.isTemporal() || value == Kind.PLACE) {
            String preposition = bound && !value.isTemporal() ? "at" : value.preposition();
            return verbOf(noun, value).stream()
                    .filter(verb -> Kind.calledBy(noun).isEmpty())
                    .flatMap(verb -> told(verb, withoutLast(words), preposition, value, 0.6));
        } else if (value.isValue()
                || words.size() > 1
                || !RELATION_NOUN.matcher(noun).matches()) {
            return Stream.empty();
        }
        return Nouns.verbsOf(noun, 2)
                .flatMap(verb -> Verbs.withItsPreposition(verb).stream())
                .limit(1)
                .map(wording -> wording.by(EVENT_VERB, 0.5));
    }

    private static Stream<NamePhrase> told(
            String verb, List<String> modifiers, String preposition, Kind setting, double prior) {
        String first = modifiers.isEmpty() ? "" : modifiers.get(0);
        if (Modifiers.changeMeaning(modifiers)) {
            return Stream.empty();
        } else if (STATES.contains(first) && setting.isTemporal() && Nouns.isBound(verb)) {
            Wording state = Wording.adjective(first, verb.equals("end") ? "until" : "from");
            return Stream.of(state.in(Tense.PAST).by(EVENT_VERB, prior));
        }
        boolean adverbial = modifiers.size() == 1 && first.matches("first|last");
        boolean leaving = setting == Kind.PLACE && verb.equals("depart");
        Wording wording = Verbs.happening(adverbial ? first + " " + verb : verb, leaving ? "from" : preposition);
        boolean past = setting == Kind.YEAR || (setting.isTemporal() && !SCHEDULED.contains(verb));
        return Stream.of((past ? wording.in(Tense.PAST) : wording)
                .by(EVENT_VERB, modifiers.isEmpty() || adverbial ? prior : 0.25));
    }

    private static Optional<String> verbOf(String word, Kind setting) {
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
    private static boolean isMeantAsVerb(String word, Kind setting) {
        if (Verbs.isEvent(word) || BARE.contains(word)) {
            return true;
        }
        return !WordClasses.isAdjective(word)
                && (!WordClasses.isNoun(word) || (setting.isTemporal() && WordClasses.verbShare(word) > 0.6));
    }

    private static boolean namesEvent(String noun) {
        return WORDNET.senses(noun, NOUN).stream()
                .limit(SENSES)
                .anyMatch(sense -> EVENT_FILES.contains(sense.lexicographerFile()));
    }
}
