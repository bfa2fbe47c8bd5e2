package org.verbena.training.compatibility.evaluation;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import org.verbena.compatibility.network.CompatibilityNetworks;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.compatibility.BaseModel;
import org.verbena.training.compatibility.TrainingPair;
import org.verbena.training.compatibility.TrainingPairs;
import org.verbena.training.compatibility.TrainingSet;

/** The paper's Tables 1 and 2: each network on a fifth of the examples, after training on the rest. */
record HeldOutEvaluation(Confusion concepts, Confusion textRelations, Confusion ontologyRelations) {

    static HeldOutEvaluation measure(TrainingSet examples, BaseModel base, WordVectors vectors) {
        Split concepts = Split.of(examples.ontologies().concepts());
        Split relations = Split.of(examples.ontologies().relations());
        Split text = Split.of(examples.text());
        CompatibilityNetworks networks = base.tuned(
                new TrainingSet(new TrainingPairs(concepts.kept(), relations.kept()), text.kept()).all(),
                vectors,
                TrainedOntology.SEED);
        ToDoubleBiFunction<float[], float[]> discomp =
                (a, b) -> networks.discomp().encode(a).score(networks.discomp().encode(b));
        ToDoubleBiFunction<float[], float[]> drcomp = (subject, relation) -> networks.drcomp()
                .encodeRelation(relation)
                .score(networks.drcomp().encodeSubject(subject));
        return new HeldOutEvaluation(
                concepts.score(discomp, vectors), text.score(drcomp, vectors), relations.score(drcomp, vectors));
    }

    private record Split(List<TrainingPair> kept, List<TrainingPair> held) {
        /** All examples of one pair of names, in either order, fall on the same side. */
        static Split of(List<TrainingPair> examples) {
            return new Split(
                    examples.stream().filter(example -> !isHeld(example)).toList(),
                    examples.stream().filter(Split::isHeld).distinct().toList());
        }

        private static boolean isHeld(TrainingPair example) {
            return new SplittableRandom((long) example.first().hashCode()
                                    + example.second().hashCode())
                            .nextInt(5)
                    == 0;
        }

        Confusion score(ToDoubleBiFunction<float[], float[]> network, WordVectors vectors) {
            return held.stream()
                    .flatMap(example -> vectors
                            .of(example.first())
                            .flatMap(first ->
                                    vectors.of(example.second()).map(second -> network.applyAsDouble(first, second)))
                            .map(score -> Confusion.of(example.target() >= 0.5, score >= 0))
                            .stream())
                    .reduce(Confusion.EMPTY, Confusion::plus);
        }
    }
}
