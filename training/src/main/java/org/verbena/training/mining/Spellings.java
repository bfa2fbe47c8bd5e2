package org.verbena.training.mining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The ways a text may write an entity or a value. Case, accents and punctuation do not count. */
public final class Spellings {
    /** Longer labels and strings are not looked for. */
    public static final int MAX_LENGTH = 120;

    private static final Pattern DATE = Pattern.compile("0*(\\d{1,4})-(0[1-9]|1[0-2])-0?(\\d\\d?)(T.*|Z|[+-].*)?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,20}(\\.\\d{1,20})?([eE][+-]?\\d\\d?)?");
    private static final List<String> MAGNITUDES = List.of("million", "billion");
    private static final List<String> SMALL_NUMBERS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private Spellings() {}

    /** A label whole, and without what only tells it from its namesakes: "Paris, Texas", "Arsenal F.C.". */
    public static List<String> ofLabel(String label) {
        if (label.length() > MAX_LENGTH) {
            return List.of();
        }
        List<String> spellings = new ArrayList<>(List.of(label));
        String name = StringUtils.substringBefore(StringUtils.substringBefore(label, " ("), ", ");
        if (name.length() < label.length()) {
            spellings.add(name);
        }
        int space = name.lastIndexOf(' ');
        if (space > 2) {
            String last = name.substring(space + 1);
            boolean abbreviation = last.endsWith(".") || (last.length() == 2 && last.endsWith("C"));
            boolean kind = name.indexOf(' ') == space && StringUtils.isAllLowerCase(last);
            if (abbreviation || kind) {
                spellings.add(name.substring(0, space));
            }
        }
        return spellings;
    }

    /** A literal as written, and dates and numbers as prose has them. */
    public static List<String> ofValue(String lexicalForm) {
        if (lexicalForm.length() > MAX_LENGTH) {
            return List.of();
        }
        Matcher date = DATE.matcher(lexicalForm);
        if (date.matches()) {
            String month = Month.of(Integer.parseInt(date.group(2))).getDisplayName(TextStyle.FULL, Locale.ENGLISH);
            String day = date.group(3);
            String year = date.group(1);
            return List.of(
                    StringUtils.substringBefore(lexicalForm, "T"),
                    day + " " + month + " " + year,
                    month + " " + day + " " + year);
        }
        return NUMBER.matcher(lexicalForm).matches() ? ofNumber(new BigDecimal(lexicalForm)) : List.of(lexicalForm);
    }

    private static List<String> ofNumber(BigDecimal number) {
        String plain = plain(number);
        List<String> spellings = new ArrayList<>(List.of(plain));
        for (int i = 0; i < SMALL_NUMBERS.size(); i++) {
            if (plain.equals(Integer.toString(i + 2))) {
                spellings.add(SMALL_NUMBERS.get(i));
            }
        }
        for (int i = 0; i < MAGNITUDES.size(); i++) {
            BigDecimal scaled = number.movePointLeft(6 + 3 * i);
            if (scaled.compareTo(BigDecimal.ONE) >= 0 && scaled.compareTo(BigDecimal.valueOf(1000)) < 0) {
                for (int decimals = 0; decimals <= 2; decimals++) {
                    spellings.add(plain(scaled.setScale(decimals, RoundingMode.HALF_UP)) + " " + MAGNITUDES.get(i));
                }
            }
        }
        return spellings;
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
