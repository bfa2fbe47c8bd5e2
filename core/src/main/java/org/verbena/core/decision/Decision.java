package org.verbena.core.decision;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/** A person's verdict on one way to say a property. */
public record Decision(Node property, Phrase phrase, Usage usage, Verdict verdict) {
    /** The most characters in a phrase. */
    public static final int LONGEST_PHRASE = 200;

    private static final Pattern DAMAGED = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{2028}\\x{2029}\\x{FFFD}-\\x{FFFF}]");

    /** What keeps a text from coming back unchanged from every dump, as words that follow "A phrase". */
    public static Optional<String> faultIn(String text) {
        if (text.length() > LONGEST_PHRASE) {
            return Optional.of("has at most " + LONGEST_PHRASE + " characters");
        }
        return DAMAGED.matcher(text).find()
                ? Optional.of("cannot hold control or damaged characters")
                : Optional.empty();
    }

    /** Whether this applies to a phrase. Only words and direction count, as a later build may change the frame. */
    public boolean covers(Phrase other) {
        return phrase.direction() == other.direction() && phrase.text().equals(other.text());
    }

    /** Whether the phrase belongs in the lexicon. */
    public enum Verdict {
        ACCEPTED,
        REJECTED
    }
}
