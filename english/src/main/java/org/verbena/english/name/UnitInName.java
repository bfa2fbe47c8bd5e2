package org.verbena.english.name;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.verbena.english.Nouns;
import org.verbena.english.Prepositions;
import org.verbena.english.Words;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.value.Unit;

/**
 * A unit at the end of a property's name: "height in metres", "weight kg", "price USD".
 *
 * @param rest the name without it
 * @param lastWord the last word of the unit, as the name has it
 */
public record UnitInName(String rest, Unit unit, String lastWord) {
    /** Words that are symbols too. */
    private static final Set<String> NOT_SYMBOLS = Words.setOf("ALL TOP bar bit d h in min s t");

    private static final int MOST_WORDS = 4;

    /** Empty if the name does not end in a unit. */
    public static Optional<UnitInName> of(String name) {
        List<String> words = Words.split(name);
        for (int start = Math.max(1, words.size() - MOST_WORDS); start < words.size(); start++) {
            boolean marked = start > 1 && words.get(start - 1).equals("in");
            List<String> rest = words.subList(0, marked ? start - 1 : start);
            Optional<Unit> unit = unit(Words.join(words.subList(start, words.size())), marked, Words.last(rest));
            if (unit.isPresent()) {
                return Optional.of(new UnitInName(Words.join(rest), unit.get(), Words.last(words)));
            }
        }
        return Optional.empty();
    }

    /** Whether a phrase has the unit among its words, so that it would be said twice. */
    public boolean isSaidBy(Phrase phrase) {
        return Words.split(phrase.head()).stream()
                .anyMatch(word ->
                        word.length() > 1 && lastWord.startsWith(word) && lastWord.length() - word.length() < 2);
    }

    private static Optional<Unit> unit(String text, boolean marked, String before) {
        if (before.length() < 3
                || Prepositions.contains(before)
                || text.startsWith("per ")
                || (!marked && NOT_SYMBOLS.contains(text))) {
            return Optional.empty();
        }
        boolean symbol = text.length() <= 3 && !text.equals("day");
        // "vacation days" counts days, and a "birth year" is no amount at all.
        boolean spelledOut = (Nouns.isPlural(text) || text.matches("percent|(?i:celsius|fahrenheit)"))
                && (marked || NounClasses.isQuantity(before) || before.matches("delay|interval|time|timeout"));
        if (!symbol && !spelledOut) {
            return Optional.empty();
        }
        // Splitting a name into words changes the case of its symbols.
        return Unit.parse(text)
                .or(() -> Unit.parse(text.toLowerCase(Locale.ROOT))
                        .filter(unit -> text.matches("K[MG]H?|[CM]M|MPH|LBS|HRS")))
                .or(() -> Unit.parse(text.toUpperCase(Locale.ROOT)).filter(unit -> text.matches("usd|eur|gbp|[mgt]b")));
    }
}
