package org.verbena.core.lemon;

import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Template;
import org.verbena.english.phrase.Wording;

/** Supplies from the store what a file omits. */
public interface KnownPhrases {
    KnownPhrases NONE = new KnownPhrases() {};

    /** The frame, tense and article of a citation form. */
    default Optional<Wording> find(Node property, String text, Direction direction) {
        return Optional.empty();
    }

    /** The phrase that is said with exactly these words. */
    default Optional<Wording> find(Node property, Template template) {
        return Optional.empty();
    }

    default boolean isProperty(Node term) {
        return false;
    }

    default boolean isClass(Node term) {
        return false;
    }
}
