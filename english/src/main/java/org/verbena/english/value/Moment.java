package org.verbena.english.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A date or a time in words: "14 March 1879", "May 1931", "250 BC", "09:30".
 *
 * @param preposition what sets an event at it: "on" a day, "in" a month or year, "at" a time
 */
public record Moment(String words, String preposition, When when) {
    /** How all of a moment stands to today. */
    public enum When {
        PAST,
        /** It holds today, or comes round again and again. */
        PRESENT,
        FUTURE;

        private static When of(int comparison) {
            return comparison < 0 ? PAST : comparison == 0 ? PRESENT : FUTURE;
        }
    }

    private static final String ZONE = "(?<zone>Z|[+-]\\d\\d:\\d\\d)?";
    private static final String CLOCK = "(?<clock>[0-2]\\d:[0-5]\\d)(?<seconds>:[0-6]\\d(?:\\.\\d+)?)?";
    private static final Pattern DATE = Pattern.compile(
            "(?<year>[+-]?\\d{1,12})(?:-(?<month>\\d\\d)(?:-(?<day>\\d\\d)(?:[T ]" + CLOCK + ")?)?)?" + ZONE);
    private static final Pattern RECURRING = Pattern.compile("--(?<month>\\d\\d)(?:-(?<day>\\d\\d))?" + ZONE);
    private static final Pattern DAY_OF_MONTH = Pattern.compile("---(?<day>[0-3]\\d)" + ZONE);
    private static final Pattern TIME = Pattern.compile(CLOCK + ZONE);
    private static final List<String> MONTHS = Stream.of(Month.values())
            .map(month -> month.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
            .toList();

    /** Reads any of XSD's dates and times; empty for other text, and for a day that the calendar lacks. */
    public static Optional<Moment> parse(String text, LocalDate today) {
        Matcher parts = DATE.matcher(text);
        if (parts.matches()) {
            return date(parts, today);
        } else if (parts.usePattern(TIME).matches()) {
            return Optional.of(new Moment(time(parts), "at", When.PRESENT));
        } else if (parts.usePattern(DAY_OF_MONTH).matches()) {
            return Optional.of(
                    new Moment("day " + Integer.parseInt(parts.group("day")) + " of the month", "on", When.PRESENT));
        }
        return parts.usePattern(RECURRING).matches()
                ? withinYear(parts, true).map(words -> new Moment(words, preposition(parts), When.PRESENT))
                : Optional.empty();
    }

    /** The year of a date, whatever else it gives. */
    public static Optional<Moment> parseYear(String text, LocalDate today) {
        Matcher parts = DATE.matcher(text);
        return parts.matches() ? Optional.of(year(Long.parseLong(parts.group("year")), today)) : Optional.empty();
    }

    /** XSD 1.1 counts as astronomers do, so its year 0 is 1 BC. */
    public static Moment year(long year, LocalDate today) {
        return new Moment(
                year > 0 ? Long.toString(year) : (1 - year) + " BC",
                "in",
                When.of(Long.compare(year, today.getYear())));
    }

    private static Optional<Moment> date(Matcher parts, LocalDate today) {
        long number = Long.parseLong(parts.group("year"));
        Moment year = year(number, today);
        if (parts.group("month") == null) {
            return Optional.of(year);
        }
        int month = Integer.parseInt(parts.group("month"));
        int day = parts.group("day") == null ? 0 : Integer.parseInt(parts.group("day"));
        When thisYear = When.of(
                month == today.getMonthValue() && day > 0
                        ? day - today.getDayOfMonth()
                        : month - today.getMonthValue());
        // Data that knows only the day stores it as midnight.
        boolean timed = parts.group("clock") != null && !(parts.group("clock") + seconds(parts)).equals("00:00");
        return withinYear(parts, Year.isLeap(number))
                .map(words -> new Moment(
                        words + " " + year.words + (timed ? " at " + time(parts) : ""),
                        preposition(parts),
                        year.when == When.PRESENT ? thisYear : year.when));
    }

    private static Optional<String> withinYear(Matcher parts, boolean leap) {
        int month = Integer.parseInt(parts.group("month"));
        if (month < 1 || month > MONTHS.size()) {
            return Optional.empty();
        } else if (parts.group("day") == null) {
            return Optional.of(MONTHS.get(month - 1));
        }
        int day = Integer.parseInt(parts.group("day"));
        return day < 1 || day > Month.of(month).length(leap)
                ? Optional.empty()
                : Optional.of(day + " " + MONTHS.get(month - 1));
    }

    private static String preposition(Matcher parts) {
        return parts.group("day") == null ? "in" : "on";
    }

    private static String time(Matcher parts) {
        String zone = parts.group("zone");
        boolean universal = zone != null && (zone.equals("Z") || zone.endsWith("00:00"));
        return parts.group("clock") + seconds(parts) + (zone == null ? "" : universal ? " UTC" : " UTC" + zone);
    }

    private static String seconds(Matcher parts) {
        String seconds = parts.group("seconds");
        return seconds == null || StringUtils.containsOnly(seconds, ":0.") ? "" : seconds;
    }
}
