package org.verbena.core.lemon;

import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Wording;

/** Supplies the frame, tense and article that a file omits, for phrases that the store already has. */
public interface KnownPhrases {
    KnownPhrases NONE = (property, text, direction) -> Optional.empty();

    Optional<Wording> find(Node property, String text, Direction direction);
}
