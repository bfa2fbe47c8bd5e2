package org.verbena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.verbena.store.disk.Store;
import org.verbena.training.evaluation.RankedLexicon;
import org.verbena.training.evaluation.RankerReport;
import org.verbena.training.evaluation.RankerStudy;
import org.verbena.training.learning.Learning;
import org.verbena.training.ranking.Signal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ranker",
        description = "Cross-validate the phrase ranker over a gold lexicon's properties, or refit it.")
final class EvaluateRankerCommand implements Callable<Integer> {
    private static final String HEADER = """
            # The phrase ranker's coefficients, fitted on the dev part of the lemon lexicon for DBpedia. To refit:
            #   ./verbena evaluate ranker STORE dev.tsv --write training/src/main/resources/org/verbena/training/ranking/ranker.properties
            """;

    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1",
            paramLabel = "GOLD",
            description = "A lemon lexicon, or a .tsv of property IRI, phrase and direction.")
    private Path gold;

    @Option(names = "--ablate", description = "Also show what each group of signals adds, and what reviewing does.")
    private boolean ablate;

    @Option(
            names = "--write",
            paramLabel = "FILE",
            description = "Write the coefficients fitted on all the properties.")
    private @Nullable Path coefficients;

    @Override
    public Integer call() throws IOException {
        RankedLexicon wanted = RankedLexicon.read(gold);
        int threads = Runtime.getRuntime().availableProcessors();
        RankerStudy study;
        try (Store open = Store.open(store)) {
            study = open.dataset()
                    .calculateRead(() -> new RankerStudy(
                            Learning.recall(
                                    open.data().snapshot(), open.folder().resolve("cache"), threads),
                            wanted));
        }
        RankerReport report = new RankerReport(study, System.out);
        report.printCrossValidation();
        if (ablate) {
            report.printAblation();
        }
        if (coefficients != null) {
            Files.writeString(
                    coefficients,
                    HEADER
                            + study.fit(study.properties(), EnumSet.allOf(Signal.Group.class))
                                    .asText());
        }
        return 0;
    }
}
