package org.verbena.english;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InflectionTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            write, writes, wrote, written, writing
            rewrite, rewrites, rewrote, rewritten, rewriting
            co-write, co-writes, co-wrote, co-written, co-writing
            lie, lies, lay, lain, lying
            lay, lays, laid, laid, laying
            die, dies, died, died, dying
            found, founds, founded, founded, founding
            star, stars, starred, starred, starring
            blog, blogs, blogged, blogged, blogging
            visit, visits, visited, visited, visiting
            marry, marries, married, married, marrying
            play, plays, played, played, playing
            work, works, worked, worked, working
            begin, begins, began, begun, beginning
            sing, sings, sang, sung, singing
            run, runs, ran, run, running
            become, becomes, became, become, becoming
            win, wins, won, won, winning
            lead, leads, led, led, leading
            feed, feeds, fed, fed, feeding
            show, shows, showed, shown, showing
            go, goes, went, gone, going
            see, sees, saw, seen, seeing
            have, has, had, had, having
            be, is, was, been, being
            broadcast, broadcasts, broadcast, broadcast, broadcasting
            teach, teaches, taught, taught, teaching
            take place, takes place, took place, taken place, taking place
            apply to, applies to, applied to, applied to, applying to
            directly precede, directly precedes, directly preceded, directly preceded, directly preceding
            """)
    void inflectsVerbs(String verb, String third, String past, String participle, String gerund) {
        assertThat(List.of(
                        Inflection.thirdPerson(verb),
                        Inflection.past(verb),
                        Inflection.participle(verb),
                        Inflection.gerund(verb)))
                .containsExactly(third, past, participle, gerund);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            city, cities
            child, children
            wife, wives
            brother, brothers
            camera, cameras
            chairman, chairmen
            human, humans
            genus, genera
            church, churches
            monarch, monarchs
            species, species
            address, addresses
            analysis, analyses
            birth place, birth places
            place of birth, places of birth
            bay leaf, bay leaves
            address line 2, address lines 2
            webhook, webhooks
            """)
    void inflectsNounsBothWays(String singular, String plural) {
        assertThat(Inflection.plural(singular)).isEqualTo(plural);
        assertThat(Inflection.singular(plural)).isEqualTo(singular);
        assertThat(Inflection.singular(singular)).isEqualTo(singular);
    }

    @Test
    void choosesTheArticleBySound() {
        assertThat(List.of("hour", "heir", "author", "uncle", "unidentified object", "MP", "ISBN", "HTML page", "8"))
                .allSatisfy(words -> assertThat(Inflection.indefiniteArticle(words))
                        .as(words)
                        .isEqualTo("an"));
        assertThat(List.of("university", "user", "European", "one-way street", "house", "URL", "NATO member", ""))
                .allSatisfy(words -> assertThat(Inflection.indefiniteArticle(words))
                        .as(words)
                        .isEqualTo("a"));
    }
}
