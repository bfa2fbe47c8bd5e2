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

    /** Function words of the larger Latin-script languages that are not English words too. */
    private static final Set<String> FOREIGN = Set.of("""
            der das und ist ein eine einer von im mit wurde den dem des zu auf für sich nicht \
            le la les et est une du dans au aux qui sur été né née à un de en \
            el los las es una del por con que fue y se su nació \
            il di della che è nel nella uno da dei gli \
            em um uma foi não dos é na no \
            het een van op voor werd zijn \
            och är av som att på og er af \
            jest się oraz roku je ve bir ja oli și în este""".split(" "));

    private Languages() {}

    /** Whether the text is clearly not English. A name or a very short text is given the benefit of the doubt. */
    public static boolean isForeign(String text) {
        int end = Math.min(text.length(), CHARACTERS_JUDGED);
        int english = 0;
        int foreign = 0;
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
        boolean foreignWords = foreign >= 2 && foreign > 2 * english && plainWords > foreign;
        boolean foreignSpelling = littleEnglish && accentedWords >= 3 && accentedWords * 5 >= plainWords;
        return foreignWords || foreignSpelling || (littleEnglish && 2 * otherScript > letters);
    }
}
