package org.verbena.training.compatibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;

/** What the two networks learn from. */
public record Examples(List<Example> concepts, List<Example> relations) {
    public Examples and(Examples more) {
        return new Examples(
                Stream.concat(concepts.stream(), more.concepts.stream()).toList(),
                Stream.concat(relations.stream(), more.relations.stream()).toList());
    }

    static Examples read(ModelInput in) {
        return new Examples(in.readList(() -> Example.read(in)), in.readList(() -> Example.read(in)));
    }

    void write(ModelOutput out) {
        out.writeList(concepts, example -> example.write(out));
        out.writeList(relations, example -> example.write(out));
    }

    /** So many of a list at most, in random order. */
    public static <T> List<T> sample(List<T> all, int most, Random random) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, random);
        return List.copyOf(shuffled.subList(0, Math.min(most, shuffled.size())));
    }

    public static <T> T any(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }
}
