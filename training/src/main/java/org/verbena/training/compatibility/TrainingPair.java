package org.verbena.training.compatibility;

import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/**
 * Two names to learn from: two concepts, or a subject and a relation.
 *
 * @param target 1 for compatible and 0 for incompatible, or a grade between them
 */
public record TrainingPair(String first, String second, double target) {
    static TrainingPair read(ModelInput in) {
        return new TrainingPair(in.readString(), in.readString(), in.readDouble());
    }

    void write(ModelOutput out) {
        out.writeString(first);
        out.writeString(second);
        out.writeDouble(target);
    }
}
