package org.verbena.core.decision;

import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;

/**
 * A person's verdict on one way to say a property.
 *
 * @param property or a class, for a decision {@linkplain #onNoun on a noun}
 * @param condition where an accepted phrase may be said; a rejection holds everywhere
 */
public record Decision(Node property, Phrase phrase, Usage usage, Verdict verdict, Condition condition) {
    /** The most characters in a phrase. */
    public static final int LONGEST_PHRASE = 200;

    private static final Pattern DAMAGED = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{2028}\\x{2029}\\x{FFFD}-\\x{FFFF}]");

    public Decision(Node property, Phrase phrase, Usage usage, Verdict verdict) {
        this(property, phrase, usage, verdict, Condition.NONE);
    }

    /** A verdict on a noun for a class. */
    public static Decision onNoun(Node type, String noun, Verdict verdict) {
        return new Decision(type, new Phrase(Frame.NOUN_PP, noun, "", Direction.FORWARD), Usage.PLAIN, verdict);
    }

    /** Whether a text has characters that some dump cannot hold, or what is left of bytes in another encoding. */
    public static boolean isDamaged(String text) {
        return DAMAGED.matcher(text).find();
    }

    public boolean isAccepted() {
        return verdict == Verdict.ACCEPTED;
    }

    public Decision with(Verdict other) {
        return new Decision(property, phrase, usage, other, condition);
    }

    public Decision with(Condition other) {
        return new Decision(property, phrase, usage, verdict, other);
    }

    public Key key() {
        return Key.of(phrase);
    }

    /** Whether this applies to a phrase. Only words and direction count, as a later build may change the frame. */
    public boolean covers(Phrase other) {
        return phrase.direction() == other.direction() && phrase.text().equals(other.text());
    }

    /** What tells one term's decisions apart. */
    public record Key(String text, Direction direction) {
        public static Key of(Phrase phrase) {
            return new Key(phrase.text(), phrase.direction());
        }
    }

    /** Whether the phrase belongs in the lexicon. */
    public enum Verdict {
        ACCEPTED,
        REJECTED
    }
}
