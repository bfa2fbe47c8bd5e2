package org.verbena.english.phrase;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;

/** What stands at one end of a property, as far as it changes the wording. */
public enum Kind {
    PERSON("person human"),
    GROUP("agent organisation organization company group"),
    PLACE("place location region area site building structure settlement country city town state address venue"),
    EVENT("event activity process occurrent"),
    DATE("date day datetime"),
    YEAR("year month"),
    TIME("time instant"),
    NUMBER("number integer float decimal quantity duration distance mass magnitude amount"),
    TRUTH("boolean"),
    /** An entity of some other class. */
    THING(""),
    TEXT("text string literal URL"),
    UNKNOWN("");

    private static final Map<String, Kind> LEXICOGRAPHER_FILES = Map.of("noun.person", PERSON, "noun.location", PLACE);

    @SuppressWarnings("ImmutableEnumChecker") // The set is unmodifiable.
    private final Set<String> nouns;

    Kind(String nouns) {
        this.nouns = Words.setOf(nouns);
    }

    /** The kind that a noun is the general word for. */
    public static Optional<Kind> calledBy(String noun) {
        return Stream.of(values()).filter(kind -> kind.nouns.contains(noun)).findFirst();
    }

    /** The kind of a noun's most common sense. */
    public static Kind of(String noun) {
        return calledBy(noun)
                .or(() -> WordNet.get().senses(noun, PartOfSpeech.NOUN).stream()
                        .filter(sense -> !sense.isInstance())
                        .findFirst()
                        .map(sense -> LEXICOGRAPHER_FILES.get(sense.lexicographerFile())))
                .orElse(THING);
    }

    boolean isTemporal() {
        return this == DATE || this == YEAR || this == TIME;
    }

    boolean isValue() {
        return isTemporal() || this == NUMBER || this == TRUTH || this == TEXT;
    }

    /** Whether something of this kind may act. */
    boolean mayAct() {
        return !isValue() && this != PLACE;
    }

    /** The preposition that sets an event at a time or place of this kind. */
    String preposition() {
        return this == DATE ? "on" : this == TIME ? "at" : "in";
    }
}
