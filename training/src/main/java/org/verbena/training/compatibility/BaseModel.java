package org.verbena.training.compatibility;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import org.verbena.compatibility.network.CompatibilityNetworks;
import org.verbena.compatibility.network.Discomp;
import org.verbena.compatibility.network.Drcomp;
import org.verbena.compatibility.network.Weights;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;
import org.verbena.training.cache.SharedCache;
import org.verbena.training.vectors.DefaultVectors;

/**
 * The networks that every store starts from.
 *
 * @param rehearsal some of their examples, mixed into a store's so that general English is not forgotten
 */
public record BaseModel(CompatibilityNetworks networks, TrainingPairs rehearsal) {
    private static final ModelKind<BaseModel> KIND =
            new ModelKind<>("compatibility-base", BaseModel.class, BaseModel::write, BaseModel::read);

    /** Raised with each change to the examples, the vocabulary or the training, so that caches are rebuilt. */
    private static final int RECIPE = 2;

    private static final long SEED = 1;
    private static final int EPOCHS = 4;
    private static final int REHEARSED = 8_000;
    private static final int TUNING_EPOCHS = 4;
    private static final int MOST_EXAMPLES = 40_000;
    private static final int FEWEST_EXAMPLES = 2_000;
    private static final int MOST_REPEATS = 20;

    /** From the cache, or else built on the given vectors, which are the default ones. */
    public static BaseModel load(WordVectors vectors, Progress progress) {
        return SharedCache.get(KIND, "recipe " + RECIPE + ", " + DefaultVectors.KEY, () -> build(vectors, progress));
    }

    private static BaseModel build(WordVectors vectors, Progress progress) {
        try (Progress.Stage stage = progress.stage("Compatibility base model (first run only)", 3)) {
            Random random = new Random(SEED);
            TrainingPairs examples = new GeneralExamples(vectors, random).make();
            stage.advance(1);
            int width = vectors.width();
            // The networks share no state, so they are trained side by side.
            ForkJoinTask<Weights> discomp = ForkJoinTask.adapt(
                            () -> new DiscompTrainer(DiscompTrainer.untrained(width, SEED), width)
                                    .train(examples.concepts(), vectors, 2 * EPOCHS, 0.05, SEED))
                    .fork();
            Drcomp drcomp = new Drcomp(new DrcompTrainer(DrcompTrainer.untrained(width, SEED), width)
                    .train(examples.relations(), vectors, EPOCHS, 0.01, SEED));
            stage.advance(1);
            CompatibilityNetworks networks = new CompatibilityNetworks(new Discomp(discomp.join()), drcomp);
            stage.advance(1);
            return new BaseModel(
                    networks,
                    new TrainingPairs(
                            TrainingPairs.sample(examples.concepts(), REHEARSED, random),
                            TrainingPairs.sample(examples.relations(), REHEARSED, random)));
        }
    }

    /** The networks after they have also learnt a store's examples. One that gets none stays as it is. */
    public CompatibilityNetworks tuned(TrainingPairs examples, WordVectors vectors, long seed) {
        Random random = new Random(seed);
        Discomp discomp = networks.discomp();
        if (!examples.concepts().isEmpty()) {
            discomp = new Discomp(new DiscompTrainer(discomp, vectors.width())
                    .train(
                            mixed(examples.concepts(), rehearsal.concepts(), random),
                            vectors,
                            TUNING_EPOCHS,
                            0.02,
                            seed));
        }
        Drcomp drcomp = networks.drcomp();
        if (!examples.relations().isEmpty()) {
            drcomp = new Drcomp(new DrcompTrainer(drcomp, vectors.width())
                    .train(
                            mixed(examples.relations(), rehearsal.relations(), random),
                            vectors,
                            TUNING_EPOCHS,
                            0.005,
                            seed));
        }
        return new CompatibilityNetworks(discomp, drcomp);
    }

    /** A few examples are repeated, or the rehearsal would drown them. */
    private static List<TrainingPair> mixed(List<TrainingPair> own, List<TrainingPair> general, Random random) {
        List<TrainingPair> kept = TrainingPairs.sample(own, MOST_EXAMPLES, random);
        int repeats = Math.max(1, Math.min(MOST_REPEATS, FEWEST_EXAMPLES / kept.size()));
        return Stream.concat(
                        Collections.nCopies(repeats, kept).stream().flatMap(List::stream),
                        general.stream().limit(Math.max(FEWEST_EXAMPLES, kept.size())))
                .toList();
    }

    private void write(ModelOutput out) {
        networks.write(out);
        rehearsal.write(out);
    }

    private static BaseModel read(ModelInput in) {
        return new BaseModel(CompatibilityNetworks.read(in), TrainingPairs.read(in));
    }
}
