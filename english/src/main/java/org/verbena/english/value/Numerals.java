package org.verbena.english.value;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes numbers in full, with every digit that they have. */
public final class Numerals {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,100}(\\.\\d{0,100})?|\\.\\d{1,100})([eE][+-]?\\d{1,4})?");
    /** Past this many zeros nobody can count them, so the power of ten is given. */
    private static final int MOST_ZEROS = 24;
    /** A number with more decimals is a raw reading or a coordinate, which is written without separators. */
    private static final int MOST_DECIMALS_WITH_SEPARATORS = 6;

    private Numerals() {}

    /** A number in any of XSD's notations; empty for other text. */
    public static Optional<BigDecimal> parse(String text) {
        return NUMBER.matcher(text).matches() ? Optional.of(new BigDecimal(text)) : Optional.empty();
    }

    /** "4200000", "0.00003", "12.50". A fraction that is all zeros is left off. */
    public static String plain(BigDecimal number) {
        BigDecimal shortest = number.stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (-shortest.scale() > MOST_ZEROS || -exponent > MOST_ZEROS) {
            return shortest.scaleByPowerOfTen(-exponent).toPlainString() + " × 10^" + exponent;
        }
        return (shortest.scale() <= 0 ? shortest : number).toPlainString();
    }

    /** "4,200,000". */
    public static String grouped(BigDecimal number) {
        StringBuilder text = new StringBuilder(plain(number));
        int point = text.indexOf(".");
        if (text.indexOf("^") >= 0 || (point >= 0 && text.length() - point - 1 > MOST_DECIMALS_WITH_SEPARATORS)) {
            return text.toString();
        }
        int firstDigit = number.signum() < 0 ? 1 : 0;
        for (int at = (point < 0 ? text.length() : point) - 3; at > firstDigit; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }
}
