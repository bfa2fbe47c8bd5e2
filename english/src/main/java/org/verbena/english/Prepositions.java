package org.verbena.english;

import java.util.Set;

/** The English prepositions of one word. */
public final class Prepositions {
    private static final Set<String> ALL = Words.setOf("""
            aboard about above across after against along alongside amid among amongst around as at atop before behind
            below beneath beside between beyond by despite during excluding for from in including inside into like near of off on onto
            outside over per since than through throughout till to toward towards under underneath until upon versus
            via with within without""");
    private static final Set<String> PARTICLES =
            Words.setOf("ahead apart aside away back down forth forward off out over together up");

    private Prepositions() {}

    /** Whether a word in lower case is a preposition. */
    public static boolean contains(String word) {
        return ALL.contains(word);
    }

    /** Whether a word in lower case can complete a phrasal verb, as in "grow up" or "pass away". */
    public static boolean isParticle(String word) {
        return PARTICLES.contains(word);
    }
}
