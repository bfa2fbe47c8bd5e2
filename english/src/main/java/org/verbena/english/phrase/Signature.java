package org.verbena.english.phrase;

import java.util.List;
import java.util.Set;
import org.verbena.english.Inflection;
import org.verbena.english.Words;

/** What the ontology says about the two ends of a property. */
public record Signature(End subject, End object) {
    /**
     * One end of a property.
     *
     * @param nouns the names of the end's classes and of their ancestors, and the head nouns of those names
     */
    public record End(Kind kind, Set<String> nouns) {
        /** Whether some words only repeat this end's class, as "paper" does in "write paper". */
        boolean isNamedBy(List<String> words) {
            return !words.isEmpty() && nouns.contains(Inflection.singular(Words.last(words)));
        }
    }

    public Signature reversed() {
        return new Signature(object, subject);
    }
}
