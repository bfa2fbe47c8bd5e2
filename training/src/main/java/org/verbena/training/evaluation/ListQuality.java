package org.verbena.training.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.ranking.Grade;

/**
 * The grades of some properties' default lists. A phrase without a grade is left out of the shares, and counted.
 *
 * @param firstGood the share of the properties whose first phrase is the same; one without a phrase is not good
 * @param wordings the good phrases of a property, counting those with one head word once
 */
public record ListQuality(
        int properties,
        double firstGood,
        double firstUntrue,
        double allGood,
        double allUntrue,
        double wordings,
        double ungraded) {
    private static final String ROW = "%-38s %10s %10s %12s %8s %10s %8s %8s";

    public static final String HEADER = ROW.formatted(
            "Default list",
            "Properties",
            "First good",
            "First untrue",
            "All good",
            "All untrue",
            "Wordings",
            "Ungraded");

    public static ListQuality of(
            List<String> properties, Function<String, List<Phrase>> lists, GradedTemplates graded) {
        List<Grade> first = new ArrayList<>();
        List<Grade> all = new ArrayList<>();
        int empty = 0;
        int offered = 0;
        long wordings = 0;
        for (String property : properties) {
            List<Phrase> list = lists.apply(property);
            empty += list.isEmpty() ? 1 : 0;
            offered += list.size();
            list.stream()
                    .limit(1)
                    .flatMap(each -> graded.of(property, each).stream())
                    .forEach(first::add);
            list.stream().flatMap(each -> graded.of(property, each).stream()).forEach(all::add);
            wordings += list.stream()
                    .filter(each -> graded.of(property, each).orElse(Grade.WRONG) == Grade.SAME)
                    .map(GradedTemplates::headWord)
                    .distinct()
                    .count();
        }
        return new ListQuality(
                properties.size(),
                share(first, Grade.SAME::equals, empty),
                share(first, Grade::isUntrue, empty),
                share(all, Grade.SAME::equals, 0),
                share(all, Grade::isUntrue, 0),
                (double) wordings / Math.max(1, properties.size()),
                (double) (offered - all.size()) / Math.max(1, offered));
    }

    /** A line to go under {@link #HEADER}. */
    public String row(String name) {
        return ROW.formatted(
                name,
                properties,
                figure(firstGood),
                figure(firstUntrue),
                figure(allGood),
                figure(allUntrue),
                figure(wordings),
                figure(ungraded));
    }

    private static double share(List<Grade> grades, Predicate<Grade> counted, int others) {
        return (double) grades.stream().filter(counted).count() / Math.max(1, grades.size() + others);
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
