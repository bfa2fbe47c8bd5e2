package org.verbena.training.compatibility.evaluation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.verbena.compatibility.signals.Combination;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.UserData;
import org.verbena.training.compatibility.BaseModel;
import org.verbena.training.compatibility.CompatibilityTraining;
import org.verbena.training.compatibility.LabelledPairs;
import org.verbena.training.compatibility.TrainingSet;
import org.verbena.training.vectors.DefaultVectors;

/** Measures the models on whichever of the known data sets a folder holds. */
public final class CompatibilityEvaluation {
    private final Path folder;
    private final List<Path> ontologies;
    private final Progress progress;
    private final Optional<Path> taskPairs;
    private final Optional<Path> ratedTrain;
    private final Optional<Path> ratedTest;
    private final Optional<Path> ratedSubjects;
    private final WordVectors vectors;
    private final BaseModel base;

    /** The axioms of the further ontologies, or folders of them, are learnt from too. */
    public CompatibilityEvaluation(Path folder, List<Path> ontologies, Progress progress) {
        this.folder = folder;
        this.ontologies = CompatibilityTraining.files(ontologies);
        this.progress = progress;
        this.taskPairs = find(folder, "task/pairs.tsv").or(() -> find(folder, "pairs.tsv"));
        this.ratedTrain = find(folder, "kruszewski-baroni/train.txt");
        this.ratedTest = find(folder, "kruszewski-baroni/test.txt").filter(test -> ratedTrain.isPresent());
        this.ratedSubjects = find(folder, "sp10k/nsubj.tsv");
        if (Stream.of(taskPairs, ratedTest, ratedSubjects).allMatch(Optional::isEmpty)) {
            throw new VerbenaException(
                    folder + " is not a folder with pairs.tsv, task/pairs.tsv, kruszewski-baroni/ or sp10k/."
                            + " See docs/compatibility.md.");
        }
        this.vectors = DefaultVectors.load(progress);
        this.base = BaseModel.load(vectors, progress);
    }

    /** All the tables. The held-out pairs are a store's if it is given, and else the further ontologies'. */
    public String report(Optional<TrainingSet> storeExamples) {
        Combination shipped = Combination.shipped();
        return taskPairs.map(pairs -> task(pairs).tables()).orElse("")
                + heldOut(storeExamples.orElseGet(this::ontologyExamples))
                + ratedTest
                        .map(test -> RatingEvaluation.concepts(ratedTrain.orElseThrow(), test, vectors, shipped))
                        .orElse("")
                + ratedSubjects
                        .map(file -> RatingEvaluation.subjects(file, vectors, shipped))
                        .orElse("");
    }

    /** The coefficients, fitted on all that may be fitted on, in the form of the shipped file. */
    public String refit() {
        Path pairs = taskPairs.orElseThrow(
                () -> new VerbenaException("Refitting needs a pairs.tsv, and " + folder + " has none."));
        return "# Written by 'verbena evaluate compatibility --refit'; see docs/compatibility.md.\n"
                + task(pairs).fitOnAll().text();
    }

    private TaskEvaluation task(Path pairs) {
        List<Observation> rated = ratedTrain
                .map(train -> TrainedOntology.onNames(List.of(), vectors).observe(LabelledPairs.read(train)))
                .orElse(List.of());
        return new TaskEvaluation(pairs, rated, ontologies, vectors, progress);
    }

    private TrainingSet ontologyExamples() {
        Ontology empty = new Ontology(new UserData(DatasetGraphFactory.create()));
        return CompatibilityTraining.train(empty, List.of(), ontologies, vectors, TrainedOntology.SEED, Progress.SILENT)
                .examples();
    }

    private String heldOut(TrainingSet examples) {
        HeldOutEvaluation heldOut = HeldOutEvaluation.measure(examples, base, vectors);
        TextTable table =
                new TextTable("The networks alone, on held-out pairs", List.of("pairs", "accuracy", "majority"));
        ratedTest.ifPresent(test -> row(
                table,
                "DISCOMP, clearly rated pairs",
                RatingEvaluation.clearConcepts(ratedTrain.orElseThrow(), test, vectors)));
        row(table, "DISCOMP, axioms and instances", heldOut.concepts());
        row(table, "DRCOMP, text", heldOut.textRelations());
        row(table, "DRCOMP, axioms and instances", heldOut.ontologyRelations());
        return table.text();
    }

    private static void row(TextTable table, String label, Confusion result) {
        table.row(label, List.of(result.total(), result.accuracy(), result.majority()));
    }

    private static Optional<Path> find(Path folder, String name) {
        return Optional.of(folder.resolve(name)).filter(Files::isRegularFile);
    }
}
