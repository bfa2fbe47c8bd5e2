package org.verbena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.store.disk.Store;
import org.verbena.training.evaluation.GradedTemplates;
import org.verbena.training.evaluation.RankedLexicon;
import org.verbena.training.evaluation.RankerReport;
import org.verbena.training.evaluation.RankerStudy;
import org.verbena.training.evaluation.RankerStudy.Rankings;
import org.verbena.training.learning.BuildInputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ranker", description = "Cross-validate the phrase ranker over graded properties, or refit it.")
final class EvaluateRankerCommand implements Callable<Integer> {
    private static final String HEADER = """
            # The phrase ranker, fitted on model-labelled grades of templates for DBpedia and Wikidata. A "relation." row is a
            # weight of the model that finds a property's relation in the thesaurus. Any other gives a signal's weights for
            # the grades same, broader, clumsy, narrower and wrong, and then for each hidden unit. To refit it:
            #   ./verbena evaluate ranker DBPEDIA WIKIDATA --graded GRADED... --write ranker.txt
            # docs/lexicalisation.md names the stores and the files.
            """;

    @Parameters(paramLabel = "STORE", arity = "1..*", description = "The stores that have the graded properties.")
    private List<Path> stores = new ArrayList<>();

    @Option(
            names = "--graded",
            paramLabel = "FILE",
            arity = "1..*",
            required = true,
            description = "Tables of property IRI, template and grade.")
    private List<Path> gradedFiles = new ArrayList<>();

    @Option(names = "--gold", paramLabel = "FILE", description = "A gold lexicon, whose recall is also given.")
    private @Nullable Path goldFile;

    @Option(
            names = "--ablate",
            description = "Also score a ranker without the thesaurus, and one without the embedding.")
    private boolean ablate;

    @Option(names = "--write", paramLabel = "FILE", description = "Write the ranker fitted on all the properties.")
    private @Nullable Path output;

    private final int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException {
        GradedTemplates graded = GradedTemplates.read(gradedFiles);
        Optional<RankedLexicon> gold = Optional.ofNullable(goldFile).map(RankedLexicon::read);
        List<String> properties = new ArrayList<>(graded.properties());
        gold.ifPresent(lexicon -> properties.addAll(lexicon.byProperty().keySet()));
        List<BuildInputs> inputs =
                stores.stream().map(EvaluateRankerCommand::recall).toList();
        RankerStudy study = RankerStudy.of(inputs, properties, graded, each -> each.embed(threads), threads);
        Rankings crossValidated = study.crossValidate();
        print("Cross-validated over properties", crossValidated, graded, gold);
        new RankerReport(crossValidated, graded, System.out).printCalibration();
        if (stores.size() > 1) {
            print("Fitted on the other stores", study.acrossStores(), graded, gold);
        }
        if (output != null) {
            Files.writeString(output, HEADER + study.fit().asText());
        }
        if (ablate) {
            List<BuildInputs> plain = inputs.stream()
                    .map(each -> each.with(each.evidence().withoutThesaurus()))
                    .toList();
            study = RankerStudy.of(plain, properties, graded, each -> each.embed(threads), threads);
            print("The same without the thesaurus", heldOut(study), graded, gold);
            study = RankerStudy.of(inputs, properties, graded, each -> JointEmbedding.untrained(), threads);
            print("The same without the joint embedding", heldOut(study), graded, gold);
        }
        return 0;
    }

    private Rankings heldOut(RankerStudy study) {
        return stores.size() > 1 ? study.acrossStores() : study.crossValidate();
    }

    private static void print(String title, Rankings rankings, GradedTemplates graded, Optional<RankedLexicon> gold) {
        RankerReport report = new RankerReport(rankings, graded, System.out);
        report.printLists(title);
        gold.ifPresent(report::printRecall);
    }

    private static BuildInputs recall(Path store) {
        try (Store open = Store.open(store)) {
            return open.dataset()
                    .calculateRead(() -> BuildInputs.recall(
                            open.data().snapshot(), open.folder().resolve("cache")));
        }
    }
}
