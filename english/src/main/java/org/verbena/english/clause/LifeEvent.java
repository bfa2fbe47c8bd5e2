package org.verbena.english.clause;

import java.util.Optional;
import java.util.Set;
import org.verbena.english.Words;
import org.verbena.english.clause.Predication.Construction;

/**
 * Something that happens to a thing only once, so that its time, place and agent can share a verb. Other verbs cannot:
 * "played for Leeds" and "played in 1990" do not add up to "played for Leeds in 1990".
 *
 * @param verb the participle, or "died"
 */
public record LifeEvent(String verb, Stage stage) {
    private static final Set<String> BEGINNINGS = Words.setOf("""
            born built composed constructed created discovered established formed founded invented painted written""");
    private static final Set<String> ENDINGS = Words.setOf("""
            abolished buried demolished destroyed died disbanded dissolved killed scrapped""");

    /** Which end of a life. */
    public enum Stage {
        BEGINNING,
        ENDING
    }

    /** The event that a predication says befell its topic. */
    public static Optional<LifeEvent> of(Predication said) {
        if (said.construction() != Construction.PREDICATE) {
            return Optional.empty();
        }
        Clause clause = said.clause();
        Optional<String> verb =
                clause.verb().isPlain("die") && clause.complements().isEmpty()
                        ? Optional.of("died")
                        : said.participle();
        return verb.filter(word -> BEGINNINGS.contains(word) || ENDINGS.contains(word))
                .map(word -> new LifeEvent(word, BEGINNINGS.contains(word) ? Stage.BEGINNING : Stage.ENDING));
    }

    /** Whether all places that are given for it must lie one in another. */
    public boolean isInOneSpot() {
        return verb.equals("born") || isDeath();
    }

    public boolean isBurial() {
        return verb.equals("buried");
    }

    public boolean isDeath() {
        return verb.equals("died");
    }
}
