package org.verbena.english.phrase;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Inflection;
import org.verbena.english.WordClasses;
import org.verbena.english.Words;
import org.verbena.english.phrase.Usage.Tense;

/** How verbs behave when they state a fact. */
public final class Verbs {
    /** Verbs for events that happen once, whose facts are stated in the past tense. */
    private static final Set<String> EVENTS = Words.setOf("""
            abolish accept acquire add adopt announce appoint approve assassinate author award bear beatify build bury buy
            cancel canonize capture christen coin commission complete compose construct create crown debut decommission
            defeat delete demolish design destroy develop die direct disband discontinue discover dissolve draft edit
            educate elect establish fight film form found graduate illustrate inaugurate induct introduce invent issue
            join kill launch marry merge modify murder nominate paint photograph premiere publish purchase rebuild record
            reject release rename reopen resign retire revise sign sink submit translate update upload win withdraw
            write""");
    /** Before a preposition, their -ed form is a participle although they can do without an object. */
    private static final Set<String> USUALLY_PASSIVE = Words.setOf("""
            add associate base broadcast build call change complete connect create derive design develop dissolve divide
            express film form hold know link list locate make marry name paint pay produce publish read record register relate
            release sell set show speak teach train translate write""");
    /** Verbs that are used in the active for what happens to their subject: "started in", not "was started in". */
    private static final Set<String> USUALLY_ACTIVE = Words.setOf("""
            appear arrive begin close debut depart die end expire finish fly graduate land meet open originate premiere reply reside retire start work""");

    private static final Set<String> ACTIVITIES =
            Words.setOf("act compete fight live perform play result serve sing star study");

    private static final Map<String, String> PREPOSITIONS = byVerb("""
            to: apply belong conform contribute correspond refer report respond subscribe
            in: inhere participate reside result specialise specialize
            on: depend rely
            with: coincide collaborate compete interact
            of: consist
            from: originate""");
    private static final Map<String, String> PARTICIPLE_PREPOSITIONS = byVerb("""
            to: attach connect dedicate link marry relate
            with: affiliate associate equip
            on: base
            in: locate situate
            from: derive""");

    private Verbs() {}

    /** The tense in which a fact is usually told with this verb: "died in", but "lives in". */
    public static Tense tense(String verb) {
        return isEvent(verb) ? Tense.PAST : Tense.PRESENT;
    }

    public static boolean isEvent(String verb) {
        List<String> words = Words.split(verb);
        if (words.isEmpty()) {
            return false;
        }
        String word = words.get(Inflection.verbIndex(words));
        return EVENTS.contains(word.substring(word.lastIndexOf('-') + 1));
    }

    /** Whether the verb's -ed form before a preposition is more likely active ("died in") than passive. */
    static boolean prefersActive(String verb) {
        return isSaidOfItsSubject(verb)
                || isActivity(verb)
                || PREPOSITIONS.containsKey(verb)
                || (!USUALLY_PASSIVE.contains(verb) && !isEvent(verb) && WordClasses.isIntransitive(verb));
    }

    /** Whether a verb before a preposition tells what its subject does: "star in", "studied at". */
    public static boolean isActivity(String verb) {
        return ACTIVITIES.contains(verb);
    }

    /** Whether the thing that undergoes an event is the verb's subject, as with "die", rather than its object. */
    public static boolean isSaidOfItsSubject(String verb) {
        return USUALLY_ACTIVE.contains(verb) || (!WordClasses.isTransitive(verb) && !USUALLY_PASSIVE.contains(verb));
    }

    /** The wording of a verb that needs a certain preposition: "depend on", "affiliated with". */
    public static Optional<Wording> withItsPreposition(String verb) {
        return Optional.ofNullable(PREPOSITIONS.get(verb))
                .map(preposition -> Wording.verb(verb, preposition))
                .or(() -> Optional.ofNullable(PARTICIPLE_PREPOSITIONS.get(verb))
                        .map(preposition -> Wording.passive(verb, preposition).in(Tense.PRESENT)));
    }

    /** The wording that sets an event at a time or place: "died in", "was founded on". */
    public static Wording happening(String verb, String preposition) {
        return isSaidOfItsSubject(Words.last(Words.split(verb)))
                ? Wording.verb(verb, preposition)
                : Wording.passive(verb, preposition);
    }

    private static Map<String, String> byVerb(String table) {
        Map<String, String> prepositions = new HashMap<>();
        table.lines()
                .forEach(line -> Words.split(StringUtils.substringAfter(line, ':'))
                        .forEach(verb -> prepositions.put(verb, StringUtils.substringBefore(line, ':'))));
        return Map.copyOf(prepositions);
    }
}
