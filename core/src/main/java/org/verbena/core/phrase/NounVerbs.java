package org.verbena.core.phrase;

import static org.verbena.core.english.PartOfSpeech.NOUN;
import static org.verbena.core.english.PartOfSpeech.VERB;
import static org.verbena.core.english.Words.join;
import static org.verbena.core.english.Words.last;
import static org.verbena.core.english.Words.withoutLast;
import static org.verbena.core.phrase.Rule.AGENT_VERB;
import static org.verbena.core.phrase.Rule.EVENT_VERB;
import static org.verbena.core.phrase.Rule.INVERSION;
import static org.verbena.core.phrase.Rule.MODIFIER;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.verbena.core.english.Derivation;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;
import org.verbena.core.english.Words;
import org.verbena.core.phrase.Usage.Tense;

/** Finds the verb inside a noun: its doer ("publisher"), its event ("death place") or its modifier ("owning body"). */
final class NounVerbs {
    private static final WordNet WORDNET = WordNet.get();
    /** Nouns whose verb has another root, or that WordNet does not link to it. */
    private static final Map<String, String> IRREGULAR = Map.of(
            "birth",
            "bear",
            "death",
            "die",
            "origin",
            "originate",
            "flight",
            "fly",
            "coronation",
            "crown",
            "predecessor",
            "precede",
            "recipient",
            "receive");
    /** Doers with no suffix. Most such nouns ("mother", "partner") mean something else as verbs. */
    private static final Set<String> BARE_DOERS =
            Words.setOf("author captain chair coach head host judge mentor pilot referee sponsor tutor");

    private static final Set<String> EVENT_FILES = Set.of("noun.act", "noun.event", "noun.process");
    /** "effective end date" is when something stops being effective. */
    private static final Set<String> STATES = Words.setOf("active available effective eligible open operational valid");

    private static final Set<String> POINTS = Words.setOf("point site station stop terminal airport port address");

    private final Signature signature;
    private final Kind value;

    NounVerbs(Signature signature) {
        this.signature = signature;
        this.value = signature.object().kind();
    }

    Stream<NamePhrase> read(List<String> words) {
        int preposition = Nouns.firstPreposition(words);
        if (preposition < words.size()) {
            boolean invertible =
                    preposition == 1 && words.size() > 2 && words.get(1).equals("of");
            return invertible ? setting(words.get(0), words.subList(2, words.size()), true) : Stream.empty();
        }
        Stream<NamePhrase> events = words.size() > 1 && settingKind(last(words)).isPresent()
                ? setting(last(words), withoutLast(words), false)
                : bareEvent(words);
        return Stream.of(doer(words), events, modifier(words)).flatMap(Function.identity());
    }

    /** The wording that has the subject undergo what a doer does: "publisher" gives "published by". */
    static Optional<Wording> byDoer(String noun) {
        String bare = noun.substring(noun.lastIndexOf('-') + 1);
        String prefix = noun.startsWith("co-") ? "co-" : "";
        if (!noun.equals(prefix + bare)) {
            return Optional.empty();
        }
        return doersVerb(bare).flatMap(verb -> {
            if (bare.endsWith("ee") && !BARE_DOERS.contains(bare) && !verb.equals("attend")) {
                // An employee is employed, but a payee or a grantee is only the indirect object.
                return Optional.of(Wording.verb(verb, ""))
                        .filter(wording -> !verb.matches("pay|grant|address|licen[cs]e|assign|lease|trust|commit"));
            }
            return Verbs.withItsPreposition(verb)
                    .filter(wording -> wording.phrase().frame().isVerbal())
                    .map(Wording::reversed)
                    .or(() -> Optional.of(Wording.passive(prefix + verb, "by"))
                            .filter(wording -> WordClasses.isTransitive(verb)));
        });
    }

    private Stream<NamePhrase> doer(List<String> words) {
        List<String> modifiers = withoutLast(words);
        boolean named = value == Kind.TEXT && WORDNET.useCount(last(words), NOUN) > 0;
        boolean agent = value == Kind.PERSON || value == Kind.GROUP;
        if (modifiers.isEmpty() ? !value.mayAct() && !named : !agent || NounNames.changesMeaning(modifiers)) {
            return Stream.empty();
        }
        double prior = (modifiers.isEmpty() ? 0.72 : 0.25) * (value == Kind.TEXT ? 0.7 : 1);
        return byDoer(last(words))
                .map(wording -> wording.by(AGENT_VERB, isRare(wording) ? prior * 0.7 : prior))
                .stream();
    }

    private static boolean isRare(Wording wording) {
        String verb = wording.phrase().head();
        return WORDNET.useCount(verb, VERB) == 0 && !Verbs.isEvent(verb);
    }

    private static Optional<String> doersVerb(String noun) {
        if (BARE_DOERS.contains(noun) || noun.matches("predecessor|recipient")) {
            return Optional.of(IRREGULAR.getOrDefault(noun, noun));
        } else if (!noun.matches(".{2,}(er|or|ee|ant)|resident")) {
            return Optional.empty();
        }
        // A rarer sense counts only for a noun that mostly names a person or a body: a "tier" is not one who ties.
        boolean animate = WORDNET.senses(noun, NOUN).stream()
                .limit(1)
                .anyMatch(sense -> sense.lexicographerFile().matches("noun.(person|group)"));
        Optional<String> listed = verbsFrom(noun, animate ? 2 : 1)
                .filter(verb -> verb.length() < noun.length() || noun.endsWith("ant"))
                .filter(verb -> !verb.equals(noun))
                .findFirst();
        return WordClasses.isNoun(noun) || !noun.endsWith("er")
                ? listed
                : WordClasses.verbOf(noun.substring(0, noun.length() - 1) + "d");
    }

    /** The verbs that a noun's first senses come from, the nearest and then the most used first. */
    private static Stream<String> verbsFrom(String noun, int senses) {
        return WORDNET.derivations(noun, NOUN).stream()
                .filter(each -> each.partOfSpeech() == VERB && each.senseRank() < senses)
                .filter(each -> StringUtils.getCommonPrefix(each.word(), noun).length() >= 3
                        && !each.word().contains(" "))
                .sorted(Comparator.comparingInt(Derivation::senseRank)
                        .thenComparingInt(each -> -WORDNET.useCount(each.word(), VERB)))
                .map(Derivation::word);
    }

    /** "birth date" and "date of birth": the time or place of an event. */
    private Stream<NamePhrase> setting(String noun, List<String> event, boolean inverted) {
        Optional<Kind> kind = settingKind(noun);
        Optional<String> verb = kind.flatMap(each -> eventsVerb(last(event), each));
        if (kind.isEmpty() || verb.isEmpty()) {
            return Stream.empty();
        }
        boolean leaving = kind.get() == Kind.PLACE && verb.get().equals("depart");
        String preposition =
                leaving ? "from" : POINTS.contains(noun) ? "at" : kind.get().preposition();
        Stream<NamePhrase> told = told(verb.get(), withoutLast(event), preposition, kind.get(), 0.75);
        boolean invertible = event.size() == 1
                && noun.matches("date|place|year|country|time|city")
                && WordClasses.isNoun(event.get(0))
                && !event.get(0).equals(verb.get())
                && !event.get(0).matches("location|.*ing");
        if (!invertible) {
            return told;
        }
        String other = inverted ? join(event) + " " + noun : noun + " of " + join(event);
        return Stream.concat(told, Stream.of(Wording.nounOfSubject(other).by(INVERSION, inverted ? 0.25 : 0.35)));
    }

    private Optional<Kind> settingKind(String noun) {
        Optional<Kind> named = POINTS.contains(noun) ? Optional.of(Kind.PLACE) : Kind.calledBy(noun);
        return named.filter(kind -> kind.isTemporal() || (kind == Kind.PLACE && !noun.matches("building|structure")))
                .filter(kind -> value != Kind.NUMBER || kind == Kind.YEAR)
                .filter(kind -> kind != Kind.TIME || value.isTemporal())
                .filter(kind -> !noun.matches("state|area|address") || value == Kind.PLACE)
                .map(kind -> kind == Kind.TIME ? value : kind);
    }

    /** "launch" with a date, "residence" with a place, "affiliation" with anything. */
    private Stream<NamePhrase> bareEvent(List<String> words) {
        String noun = last(words);
        if (value.isTemporal() || value == Kind.PLACE || noun.matches("start|end|begin(ning)?")) {
            String preposition = value.isTemporal() || (value == Kind.PLACE && !noun.matches("start|end"))
                    ? value.preposition()
                    : "at";
            return eventsVerb(noun, value).filter(verb -> Kind.calledBy(noun).isEmpty()).stream()
                    .flatMap(verb -> told(verb, withoutLast(words), preposition, value, 0.6));
        } else if (value.isValue() || !noun.matches(".*(ion|ence|ency|age|ive)") || words.size() > 1) {
            return Stream.empty();
        }
        return verbsFrom(noun, 2)
                .flatMap(verb -> Verbs.withItsPreposition(verb).stream())
                .limit(1)
                .map(wording -> wording.by(EVENT_VERB, 0.5));
    }

    private static Stream<NamePhrase> told(
            String verb, List<String> modifiers, String preposition, Kind kind, double prior) {
        if (NounNames.changesMeaning(modifiers)) {
            return Stream.empty();
        } else if (!modifiers.isEmpty()
                && STATES.contains(modifiers.get(0))
                && kind.isTemporal()
                && verb.matches("start|begin|end")) {
            Wording bounded = verb.equals("end")
                    ? Wording.adjective(modifiers.get(0), "until")
                    : Wording.adjective(modifiers.get(0), "from");
            return Stream.of(bounded.in(Tense.PAST).by(EVENT_VERB, prior));
        }
        boolean adverbial = modifiers.size() == 1 && modifiers.get(0).matches("first|last");
        Wording wording = Verbs.happening(adverbial ? modifiers.get(0) + " " + verb : verb, preposition);
        boolean ahead = verb.matches("expire|arrive|depart|start|end|begin") && kind != Kind.YEAR;
        return Stream.of((kind.isTemporal() && !ahead ? wording.in(Tense.PAST) : wording)
                .by(EVENT_VERB, modifiers.isEmpty() || adverbial ? prior : 0.25));
    }

    private static Optional<String> eventsVerb(String word, Kind setting) {
        if (IRREGULAR.containsKey(word)) {
            return Optional.of(IRREGULAR.get(word)).filter(verb -> Kind.of(word) != Kind.PERSON);
        } else if (WordClasses.isGerund(word) || (word.endsWith("ed") && WordClasses.isParticiple(word))) {
            return WordClasses.verbOf(word).filter(verb -> !Modifiers.relates(word));
        } else if (word.matches(".{3,}(ion|al|ment|ance|ence|ure|ery|age)") && !WORDNET.has(word, VERB)) {
            return verbsFrom(word, 8).findFirst().filter(verb -> isEventNoun(word, 8) || verb.matches("reside|locate"));
        }
        boolean verbal = WORDNET.has(word, VERB)
                && (Verbs.isEvent(word)
                        || !WordClasses.isNoun(word) && !WordClasses.isAdjective(word)
                        || word.matches("start|end|begin|finish|open|close|work|air|manufacture|broadcast"));
        return Optional.of(word)
                .filter(verb -> verbal
                        || (setting.isTemporal()
                                && WORDNET.has(verb, VERB)
                                && WordClasses.verbShare(verb) > 0.6
                                && !WordClasses.isAdjective(verb)));
    }

    private static boolean isEventNoun(String noun, int senses) {
        return WORDNET.senses(noun, NOUN).stream()
                .limit(senses)
                .anyMatch(sense -> EVENT_FILES.contains(sense.lexicographerFile()));
    }

    /** "adjacent region", "owning company", "accepted payment method". */
    private Stream<NamePhrase> modifier(List<String> words) {
        String first = words.get(0);
        if (words.size() < 2 || value.isValue() || WORDNET.has(join(words), NOUN)) {
            return Stream.empty();
        }
        if (Modifiers.relates(first)) {
            // A "previous work" precedes a work, but a "previous owner" does not precede a car.
            boolean sequence = first.matches("next|subsequent|following|succeeding|previous|preceding|prior");
            boolean peers = signature.subject().isNamedBy(words)
                    || (signature.subject().nouns().isEmpty() && Kind.of(last(words)) != Kind.PERSON);
            return Modifiers.relation(first).filter(wording -> peers || !sequence).stream()
                    .map(wording -> wording.by(MODIFIER, 0.6));
        }
        Optional<String> verb = WordClasses.verbOf(first).filter(WordClasses::isTransitive);
        Kind named = Kind.of(last(words));
        if (words.size() == 2
                && signature.subject().kind() == Kind.PERSON
                && value == Kind.GROUP
                && Kind.of(first) == Kind.PERSON) {
            // "director company" is the company that the subject directs.
            return byDoer(first).stream()
                    .flatMap(wording -> Stream.of(Wording.noun(first, "of"), wording.reversed()))
                    .map(wording -> wording.by(MODIFIER, 0.5));
        }
        if (WordClasses.isGerund(first)
                && (named == Kind.PERSON || named == Kind.GROUP || !WordClasses.isNoun(first))) {
            boolean onlyKind =
                    Kind.calledBy(last(words)).isPresent() || signature.object().isNamedBy(words);
            return verb.map(each -> Wording.passive(each, "by").by(MODIFIER, onlyKind ? 0.72 : 0.25)).stream();
        }
        boolean done =
                first.matches("accepted|allowed|covered|included|offered|required|supported|used|contained|owned");
        return verb
                .filter(each -> done)
                .map(each -> Wording.verb(each, "").in(Tense.PRESENT).by(MODIFIER, 0.55))
                .stream();
    }
}
