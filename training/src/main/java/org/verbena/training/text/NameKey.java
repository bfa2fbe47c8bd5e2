package org.verbena.training.text;

import java.text.Normalizer;

/**
 * A hash of a text's letters and digits, blind to case, accents and punctuation. Keys concatenate, so a run of tokens
 * has the key of the name it spells, however it was tokenised.
 */
public record NameKey(long hash, long scale) {
    private static final long BASE = 0x9E3779B97F4A7C15L;

    public static NameKey of(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD);
        long hash = 0;
        long scale = 1;
        for (int i = 0; i < plain.length(); ) {
            int character = plain.codePointAt(i);
            if (Character.isLetterOrDigit(character) || isDecimalPoint(plain, i)) {
                hash = hash * BASE + Character.toLowerCase(character);
                scale *= BASE;
            }
            i += Character.charCount(character);
        }
        return new NameKey(hash, scale);
    }

    public boolean isEmpty() {
        return scale == 1;
    }

    /** The hash of the text before, followed by this one. */
    public long after(long before) {
        return before * scale + hash;
    }

    private static boolean isDecimalPoint(String text, int at) {
        return text.charAt(at) == '.'
                && at > 0
                && at + 1 < text.length()
                && Character.isDigit(text.charAt(at - 1))
                && Character.isDigit(text.charAt(at + 1));
    }
}
