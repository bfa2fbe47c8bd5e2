package org.verbena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.verbena.cli.server.RunningServer;
import org.verbena.core.curation.LexiconImport;
import org.verbena.store.disk.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Accept the phrases of other lexicons, and report what could not be used.")
final class ImportCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "LEXICON",
            description = "OntoLex or lemon as .ttl, .nt, .jsonld or .rdf, or a .tsv or .csv table; maybe .gz or .bz2.")
    private List<Path> lexicons;

    @Override
    public void run() {
        // Each file is a transaction of its own, so a bad one must be found before the first is written.
        lexicons.stream().skip(1).forEach(LexiconImport::check);
        RunningServer.find(store).ifPresentOrElse(this::upload, this::importHere);
    }

    private void upload(RunningServer server) {
        for (Path file : lexicons) {
            System.out.print(server.post("/lex/import", Map.of("name", file.toString()), file));
        }
    }

    private void importHere() {
        try (Store open = Store.open(store)) {
            for (Path file : lexicons) {
                System.out.print(
                        LexiconImport.run(open.data(), file, file.toString()).text());
            }
        }
    }
}
