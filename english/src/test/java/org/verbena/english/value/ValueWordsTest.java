package org.verbena.english.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.english.value.Moment.When;

class ValueWordsTest {
    private static final LocalDate TODAY = LocalDate.of(2020, 6, 15);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2020-06-14 | on 14 June 2020 | PAST
            2020-06-15T00:00:00Z | on 15 June 2020 | PRESENT
            2020-06-16T09:30:00+02:00 | on 16 June 2020 at 09:30 UTC+02:00 | FUTURE
            2020-06 | in June 2020 | PRESENT
            2020-07 | in July 2020 | FUTURE
            1999-05:00 | in 1999 | PAST
            -0043-03-15 | on 15 March 44 BC | PAST
            --02-29 | on 29 February | PRESENT
            17:05:30Z | at 17:05:30 UTC | PRESENT
            """)
    void aMomentHasWordsAPrepositionAndATime(String text, String words, When when) {
        Moment moment = Moment.parse(text, TODAY).orElseThrow();
        assertThat(moment.preposition() + " " + moment.words()).isEqualTo(words);
        assertThat(moment.when()).isEqualTo(when);
    }

    @Test
    void aDayThatTheCalendarLacksIsNotADate() {
        assertThat(Moment.parse("2021-02-29", TODAY)).isEmpty();
        assertThat(Moment.parse("2021-13-01", TODAY)).isEmpty();
    }

    @Property(tries = 300, seed = "1")
    void aDayIsWrittenAsJavaWritesIt(@ForAll @IntRange(min = -300_000, max = 300_000) int epochDay) {
        LocalDate day = LocalDate.ofEpochDay(epochDay);
        assertThat(Moment.parse(day.toString(), TODAY))
                .contains(new Moment(
                        day.format(DateTimeFormatter.ofPattern("d MMMM y", Locale.ENGLISH)),
                        "on",
                        day.isAfter(TODAY) ? When.FUTURE : day.equals(TODAY) ? When.PRESENT : When.PAST));
    }

    @Property(tries = 300, seed = "1")
    void aNumberKeepsItsValue(@ForAll long digits, @ForAll @IntRange(min = -5, max = 20) int scale) {
        BigDecimal number = BigDecimal.valueOf(digits, scale);
        String words = Numerals.grouped(number);
        assertThat(words).matches("-?(\\d{1,3}(,\\d{3})*|\\d+)(\\.\\d+)?");
        assertThat(new BigDecimal(words.replace(",", ""))).isEqualByComparingTo(number);
    }

    @Test
    void aNumberWithTooManyZerosGetsAPowerOfTen() {
        assertThat(Numerals.parse("1.5e9999").map(Numerals::grouped)).contains("1.5 × 10^9999");
        assertThat(Numerals.parse("9.1E-31").map(Numerals::grouped)).contains("9.1 × 10^-31");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            P1Y2M, 1 year 2 months
            P0DT1.5S, 1.5 seconds
            -P3W, minus 3 weeks
            PT0M, 0 minutes
            P,
            """)
    void aDurationIsInWords(String text, @Nullable String words) {
        assertThat(Durations.words(text)).isEqualTo(Optional.ofNullable(words));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            km/h, 1 kilometre per hour, 2 kilometres per hour
            m², 1 square metre, 2 square metres
            ft, 1 foot, 2 feet
            °C, 1 degree Celsius, 2 degrees Celsius
            MHz, 1 megahertz, 2 megahertz
            %, 1%, 2%
            CHF, 1 CHF, 2 CHF
            nautical miles, 1 nautical mile, 2 nautical miles
            """)
    void aUnitAgreesWithItsNumber(String symbol, String one, String two) {
        Unit unit = Unit.parse(symbol).orElseThrow();
        assertThat(unit.after("1")).isEqualTo(one);
        assertThat(unit.after("2")).isEqualTo(two);
    }
}
