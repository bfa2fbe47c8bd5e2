package org.verbena.store.loading;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Counts and lists as a build's summary gives them. */
final class SummaryText {
    static final int MOST_LISTED = 5;

    private SummaryText() {}

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** The first few of a list, and how many more there are. */
    static String some(List<?> items) {
        String first = items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "));
        return items.size() <= MOST_LISTED ? first : first + " and " + (items.size() - MOST_LISTED) + " more";
    }
}
