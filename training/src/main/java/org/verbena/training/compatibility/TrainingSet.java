package org.verbena.training.compatibility;

import java.util.List;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * A store's own examples. A generation keeps them, so that some can be held out later.
 *
 * @param ontologies from axioms, instances and labelled pairs
 * @param text subjects and verbs
 */
public record TrainingSet(TrainingPairs ontologies, List<TrainingPair> text) {
    public static final ModelKind<TrainingSet> KIND =
            new ModelKind<>("compatibility-examples", TrainingSet.class, TrainingSet::write, TrainingSet::read);

    public TrainingPairs all() {
        return ontologies.and(new TrainingPairs(List.of(), text));
    }

    private void write(ModelOutput out) {
        ontologies.write(out);
        out.writeList(text, example -> example.write(out));
    }

    private static TrainingSet read(ModelInput in) {
        return new TrainingSet(TrainingPairs.read(in), in.readList(() -> TrainingPair.read(in)));
    }
}
