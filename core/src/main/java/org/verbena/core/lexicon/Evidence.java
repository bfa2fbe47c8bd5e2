package org.verbena.core.lexicon;

import java.util.List;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/**
 * Why a phrase is offered for a property.
 *
 * @param frequency how often the phrase stood between a subject and an object of the property
 * @param attestations up to three such sentences
 * @param reasons what each group of signals added to the phrase's log-odds
 */
public record Evidence(int frequency, List<Attestation> attestations, List<Reason> reasons) {
    public static final Evidence NONE = new Evidence(0, List.of(), List.of());

    /** A sentence that holds the phrase. Its source is the IRI of the entity it is about, or else a file's name. */
    public record Attestation(String sentence, String source, Span subject, Span object) {
        public static Attestation read(ModelInput in) {
            return new Attestation(
                    in.readString(),
                    in.readString(),
                    new Span(in.readInt(), in.readInt()),
                    new Span(in.readInt(), in.readInt()));
        }

        public void write(ModelOutput out) {
            out.writeString(sentence);
            out.writeString(source);
            for (Span span : List.of(subject, object)) {
                out.writeInt(span.start());
                out.writeInt(span.end());
            }
        }
    }

    /** Where an entity stands in a sentence, in UTF-16 units. Empty where it is only implied. */
    public record Span(int start, int end) {
        public static final Span IMPLIED = new Span(0, 0);
    }

    /** One group of signals and its share of the log-odds. */
    public record Reason(String signals, double weight) {}
}
