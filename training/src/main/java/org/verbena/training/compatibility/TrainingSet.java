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
public record TrainingSet(Examples ontologies, List<Example> text) {
    public static final ModelKind<TrainingSet> KIND =
            new ModelKind<>("compatibility-examples", TrainingSet.class, TrainingSet::write, TrainingSet::read);

    public Examples all() {
        return ontologies.and(new Examples(List.of(), text));
    }

    private void write(ModelOutput out) {
        ontologies.write(out);
        out.writeList(text, example -> example.write(out));
    }

    private static TrainingSet read(ModelInput in) {
        return new TrainingSet(Examples.read(in), in.readList(() -> Example.read(in)));
    }
}
