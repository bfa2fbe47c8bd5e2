package org.verbena.training.compatibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/** What the two networks learn from. */
public record TrainingPairs(List<TrainingPair> concepts, List<TrainingPair> relations) {
    public TrainingPairs and(TrainingPairs more) {
        return new TrainingPairs(
                Stream.concat(concepts.stream(), more.concepts.stream()).toList(),
                Stream.concat(relations.stream(), more.relations.stream()).toList());
    }

    static TrainingPairs read(ModelInput in) {
        return new TrainingPairs(in.readList(() -> TrainingPair.read(in)), in.readList(() -> TrainingPair.read(in)));
    }

    void write(ModelOutput out) {
        out.writeList(concepts, example -> example.write(out));
        out.writeList(relations, example -> example.write(out));
    }

    /** A random sample of a list, in random order; all of it if it is short enough. */
    public static <T> List<T> sample(List<T> all, int size, Random random) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, random);
        return List.copyOf(shuffled.subList(0, Math.min(size, shuffled.size())));
    }

    public static <T> T any(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }
}
