package org.verbena.core.english;

/** Inflected forms of English words. */
public final class Inflection {
    private Inflection() {}

    /** The past participle of a regular verb. */
    public static String participle(String verb) {
        return verb.endsWith("e") ? verb + "d" : verb + "ed";
    }
}
