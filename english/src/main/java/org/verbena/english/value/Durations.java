package org.verbena.english.value;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the durations of XSD and ISO 8601 in words. */
public final class Durations {
    private static final Pattern DURATION =
            Pattern.compile("-?P(?=T?\\d)(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?"
                    .replace("#", "(\\d{1,20}(?:\\.\\d{1,20})?)"));
    private static final List<Unit> UNITS = Stream.of("year", "month", "week", "day", "hour", "minute", "second")
            .map(name -> new Unit(name, name + "s"))
            .toList();

    private Durations() {}

    /** "1 hour 30 minutes" for "PT1H30M"; empty for text that is no duration. */
    public static Optional<String> words(String text) {
        Matcher parts = DURATION.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<String> amounts = new ArrayList<>();
        String zero = "";
        for (int index = 0; index < UNITS.size(); index++) {
            String digits = parts.group(index + 1);
            if (digits != null) {
                BigDecimal amount = new BigDecimal(digits).stripTrailingZeros();
                String words = UNITS.get(index).after(Numerals.grouped(amount));
                if (amount.signum() == 0) {
                    zero = words;
                } else {
                    amounts.add(words);
                }
            }
        }
        return Optional.of(
                        amounts.isEmpty() ? zero : (text.startsWith("-") ? "minus " : "") + String.join(" ", amounts))
                .filter(words -> !words.isEmpty());
    }
}
