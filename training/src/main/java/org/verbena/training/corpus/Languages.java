package org.verbena.training.corpus;

import java.util.Locale;
import java.util.Set;

/** Tells English from other languages by script and function words, for text that has no language tag or a wrong one. */
public final class Languages {
    private static final int CHARACTERS_JUDGED = 1000;
    private static final int WORDS_WITHOUT_ENGLISH = 12;

    private static final Set<String> ENGLISH = Set.of("""
            the of and is was were are to by for with from at on as that which who it he she his her its their they \
            has have had been not this or but born known""".split(" "));

    /** Function words of the larger Latin-script languages that are neither English words nor parts of names. */
    private static final Set<String> FOREIGN = Set.of("""
            das und ist ein eine einer im mit wurde dem auf für sich nicht aus seit als bei \
            les et est une dans au aux qui été né née à un en par pour \
            es una por con que fue se su nació como \
            il che è nel nella uno gli \
            em um uma foi não é na \
            het een op voor werd zijn \
            och är av som att på og er \
            jest się oraz przez roku je ve bir ja oli și în este""".split(" "));

    /** Foreign function words that English text holds too, mostly within names. */
    private static final Set<String> PARTICLES =
            Set.of("de der den des die la le el los las y von van zu da di del della du do dos no en".split(" "));

    private Languages() {}

    /** Whether the text is clearly not English. A name or a very short text is given the benefit of the doubt. */
    public static boolean isForeign(String text) {
        int end = Math.min(text.length(), CHARACTERS_JUDGED);
        int english = 0;
        int foreign = 0;
        int particles = 0;
        int plainWords = 0;
        int accentedWords = 0;
        int letters = 0;
        int otherScript = 0;
        int start = 0;
        boolean accented = false;
        for (int i = 0; i <= end; i++) {
            char c = i < end ? text.charAt(i) : ' ';
            if (Character.isLetter(c)) {
                letters++;
                accented |= c > 'z';
                otherScript += c > 'z' && Character.UnicodeScript.of(c) != Character.UnicodeScript.LATIN ? 1 : 0;
                continue;
            }
            if (i > start) {
                String word = text.substring(start, i);
                english += ENGLISH.contains(word.toLowerCase(Locale.ROOT)) ? 1 : 0;
                foreign += FOREIGN.contains(word) ? 1 : 0;
                particles += PARTICLES.contains(word) ? 1 : 0;
                if (Character.isLowerCase(word.charAt(0))) {
                    plainWords++;
                    accentedWords += accented ? 1 : 0;
                }
            }
            start = i + 1;
            accented = false;
        }
        // English text is full of foreign names, so a few foreign words or letters never outweigh English ones.
        boolean littleEnglish = english * WORDS_WITHOUT_ENGLISH <= plainWords;
        boolean foreignWords = foreign > 2 * english && foreign + particles > 1;
        boolean foreignSpelling = littleEnglish && accentedWords >= 3 && accentedWords * 5 >= plainWords;
        return foreignWords || foreignSpelling || (littleEnglish && 2 * otherScript > letters);
    }
}
