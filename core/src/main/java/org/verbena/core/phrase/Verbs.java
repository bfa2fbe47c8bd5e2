package org.verbena.core.phrase;

import java.util.List;
import java.util.Set;
import org.verbena.core.english.Inflection;
import org.verbena.core.english.PartOfSpeech;
import org.verbena.core.english.WordClasses;
import org.verbena.core.english.WordNet;
import org.verbena.core.english.Words;
import org.verbena.core.phrase.Usage.Tense;

/** How verbs behave when they state a fact. */
public final class Verbs {
    /** They tell of something that happened once, so a fact about it is told in the past. */
    private static final Set<String> EVENTS = Words.setOf("""
            abolish accept acquire add adopt announce appoint approve arrive assassinate award bear begin build bury buy
            cancel capture christen close coin commission complete compose construct create debut decommission defeat
            delete demolish deploy design destroy develop die direct discontinue discover dissolve draft edit educate
            elect engineer establish fight film finish form found graduate illustrate inaugurate induct introduce invent
            issue join kill launch leave manufacture marry merge modify murder nominate open order originate paint
            photograph premiere produce publish purchase rebuild receive record release rename reopen resign retire revise
            sign sink submit succeed train translate update upload win withdraw write""");

    private static final Set<String> FINAL_PARTICIPLES = Words.setOf("""
            air associate base border broadcast build connect design divide film form hold know list link marry open
            paint produce publish record relate release sell set show speak translate write""");

    private Verbs() {}

    /** The tense in which a fact is usually told with this verb: "died in", but "lives in". */
    public static Tense tense(String verb) {
        return isEvent(verb) ? Tense.PAST : Tense.PRESENT;
    }

    static boolean isEvent(String verb) {
        List<String> words = Words.split(verb);
        String word = words.get(words.size() > 1 && Inflection.isLeadingAdverb(words.get(0)) ? 1 : 0);
        return EVENTS.contains(word.substring(word.lastIndexOf('-') + 1));
    }

    /** Whether the verb's -ed form before a preposition is more likely active ("died in") than passive. */
    static boolean prefersActive(String verb, String preposition) {
        if (FINAL_PARTICIPLES.contains(verb)) {
            return false;
        }
        return !WordClasses.isTransitive(verb)
                || WordClasses.isIntransitive(verb)
                || (preposition.equals("at") && WordNet.get().has(verb + " at", PartOfSpeech.VERB));
    }
}
