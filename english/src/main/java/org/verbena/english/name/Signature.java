package org.verbena.english.name;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.verbena.english.Inflection;
import org.verbena.english.Words;

/** What the ontology says about the two ends of a property. */
public record Signature(End subject, End object) {
    /**
     * One end of a property.
     *
     * @param nouns the names of the end's classes and of their ancestors, and the head nouns of those names
     */
    public record End(ArgumentType type, Set<String> nouns) {
        /** An end whose classes and their ancestors have these names. */
        public static End of(ArgumentType type, List<String> classNames) {
            return new End(
                    type,
                    classNames.stream()
                            .flatMap(name -> Stream.of(name, ArgumentType.classNoun(name)))
                            .collect(Collectors.toSet()));
        }

        /** Whether some words only repeat this end's class, as "paper" does in "write paper". */
        boolean isNamedBy(List<String> words) {
            return !words.isEmpty() && nouns.contains(Inflection.singular(Words.last(words)));
        }
    }

    Signature reversed() {
        return new Signature(object, subject);
    }
}
