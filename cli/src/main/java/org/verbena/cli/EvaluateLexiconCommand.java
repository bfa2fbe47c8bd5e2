package org.verbena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.store.disk.Store;
import org.verbena.training.evaluation.LexiconReport;
import org.verbena.training.evaluation.RankedLexicon;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lexicon",
        description = "Score a store's lexicon, and each of the paper's variants, against a gold one.")
final class EvaluateLexiconCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1",
            paramLabel = "GOLD",
            description = "A lemon lexicon, or a .tsv of property IRI, phrase and direction.")
    private Path gold;

    @Option(names = "--peer", paramLabel = "FILE", description = "Another system's lexicon, to score in the same run.")
    private List<Path> peers = new ArrayList<>();

    @Option(names = "--errors", description = "Also list each property's misses and false finds.")
    private boolean errors;

    @Override
    public void run() {
        RankedLexicon wanted = RankedLexicon.read(gold);
        Map<String, RankedLexicon> others = new LinkedHashMap<>();
        peers.forEach(peer -> others.put(peer.getFileName().toString(), RankedLexicon.read(peer)));
        try (Store open = Store.open(store)) {
            open.dataset().executeRead(() -> {
                LexiconReport report = new LexiconReport(Lexicon.of(open.data().snapshot()), wanted, System.out);
                report.printTable(others);
                if (errors) {
                    report.printErrors();
                }
            });
        }
    }
}
