package org.verbena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.NodeFactory;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Phrase;
import org.verbena.store.disk.Store;
import org.verbena.training.evaluation.GradedTemplates;
import org.verbena.training.evaluation.ListQuality;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "phrases", description = "Score a store's default lists against graded templates.")
final class EvaluatePhrasesCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "GRADED",
            description = "Tables of property IRI, template and grade.")
    private List<Path> files = new ArrayList<>();

    @Override
    public void run() {
        GradedTemplates graded = GradedTemplates.read(files);
        try (Store open = Store.open(store)) {
            open.dataset().executeRead(() -> {
                Lexicon lexicon = Lexicon.of(open.data().snapshot());
                System.out.println(ListQuality.HEADER);
                graded.propertiesByFile()
                        .forEach((file, properties) -> System.out.println(
                                ListQuality.of(properties, each -> defaultList(lexicon, each), graded)
                                        .row(file)));
            });
        }
    }

    private static List<Phrase> defaultList(Lexicon lexicon, String property) {
        return lexicon.lexicalise(NodeFactory.createURI(property), PhraseRequest.DEFAULT).stream()
                .map(Sense::phrase)
                .toList();
    }
}
