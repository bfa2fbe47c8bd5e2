package org.verbena.english.phrase;

import java.util.Comparator;
import org.verbena.english.Inflection;

/**
 * One way to say a property. A transitive verb read from the object is held as a forward passive, so that "publish"
 * inverse and "published by" forward are one value.
 *
 * @param head the entry's canonical form: a verb's lemma ("die", "take place"), a noun ("birth place"), or an
 *     adjective or participle ("located")
 * @param marker the preposition; empty for transitive and passive verbs
 */
public record Phrase(Frame frame, String head, String marker, Direction direction) implements Comparable<Phrase> {
    private static final Comparator<Phrase> ORDER = Comparator.comparing(Phrase::head)
            .thenComparing(Phrase::marker)
            .thenComparing(Phrase::frame)
            .thenComparing(Phrase::direction);

    public Phrase {
        if (direction == Direction.INVERSE && (frame == Frame.TRANSITIVE || frame == Frame.PASSIVE)) {
            frame = frame == Frame.TRANSITIVE ? Frame.PASSIVE : Frame.TRANSITIVE;
            direction = Direction.FORWARD;
        }
    }

    /** The citation form, with no copula or article: "die in", "founded by", "capital of". */
    public String text() {
        if (frame == Frame.PASSIVE) {
            return Inflection.participle(head) + " by";
        }
        return marker.isEmpty() ? head : head + " " + marker;
    }

    /** The same words with the property's subject and object swapped. */
    public Phrase reversed() {
        return new Phrase(frame, head, marker, direction.reversed());
    }

    @Override
    public int compareTo(Phrase other) {
        return ORDER.compare(this, other);
    }
}
