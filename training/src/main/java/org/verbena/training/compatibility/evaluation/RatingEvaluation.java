package org.verbena.training.compatibility.evaluation;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.verbena.compatibility.Compatibility;
import org.verbena.compatibility.Judgement;
import org.verbena.compatibility.Model;
import org.verbena.compatibility.Options;
import org.verbena.compatibility.signals.Combination;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.compatibility.LabelledPairs;
import org.verbena.training.compatibility.LabelledPairs.Pair;
import smile.math.MathEx;

/** Agreement with people's ratings of word pairs. */
final class RatingEvaluation {
    private RatingEvaluation() {}

    /** Kruszewski and Baroni's test split, from a store that was given their training split as labelled pairs. */
    static String concepts(Path train, Path test, WordVectors vectors, Combination combination) {
        List<Model> models = List.of(Model.COSINE, Model.DISCOMP, Model.COMBINED);
        List<Pair> pairs = LabelledPairs.read(test);
        Compatibility trained = TrainedOntology.onNames(List.of(train), vectors).judge(combination);
        Compatibility base = TrainedOntology.onNames(List.of(), vectors).judge(combination);
        return new TextTable(
                        "Rated pairs of concepts (" + pairs.size() + "), Pearson r",
                        models.stream().map(TextTable::heading).toList())
                .row("Trained with the training split", correlations(trained, pairs, models, MathEx::cor))
                .row("Base networks", correlations(base, pairs, models, MathEx::cor))
                .text();
    }

    /** The pairs that their authors count as clearly incompatible or compatible, by DISCOMP's verdict. */
    static Confusion clearConcepts(Path train, Path test, WordVectors vectors) {
        Compatibility trained = TrainedOntology.onNames(List.of(train), vectors).judge(Combination.shipped());
        return LabelledPairs.read(test).stream()
                .filter(pair -> pair.rating() <= 1.6 || pair.rating() > 3.7)
                .map(pair -> Confusion.of(
                        pair.rating() > 3.7,
                        trained.judge(pair.subject(), pair.object(), new Options(Model.DISCOMP, false))
                                .map(Judgement::verdict)
                                .orElse(true)))
                .reduce(Confusion.EMPTY, Confusion::plus);
    }

    /** SP-10K's verbs and subjects, from a store without data. */
    static String subjects(Path file, WordVectors vectors, Combination combination) {
        List<Model> models = List.of(Model.COSINE, Model.DRCOMP, Model.COMBINED);
        List<Pair> pairs = LabelledPairs.read(file).stream()
                .map(verbFirst -> new Pair(
                        "", true, verbFirst.object(), verbFirst.subject(), verbFirst.rating(), verbFirst.target()))
                .toList();
        Compatibility base = TrainedOntology.onNames(List.of(), vectors).judge(combination);
        return new TextTable(
                        "Rated subjects of verbs (" + pairs.size() + "), Spearman",
                        models.stream().map(TextTable::heading).toList())
                .row("Base networks", correlations(base, pairs, models, MathEx::spearman))
                .text();
    }

    /** A pair without a judgement scores 0. */
    private static List<Double> correlations(
            Compatibility compatibility,
            List<Pair> pairs,
            List<Model> models,
            ToDoubleBiFunction<double[], double[]> correlation) {
        return models.stream()
                .map(model -> pairs.stream()
                        .mapToDouble(pair -> compatibility
                                .judge(pair.subject(), pair.object(), new Options(model, pair.relation()))
                                .map(Judgement::score)
                                .orElse(0.0))
                        .toArray())
                .map(scores -> pairs.size() < 3
                        ? Double.NaN
                        : correlation.applyAsDouble(
                                scores, pairs.stream().mapToDouble(Pair::rating).toArray()))
                .toList();
    }
}
