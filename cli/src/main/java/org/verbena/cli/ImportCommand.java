package org.verbena.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.verbena.cli.server.RunningServer;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.lemon.LexiconFile;
import org.verbena.store.disk.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Accept or reject the phrases of other lexicons, and report what changes.")
final class ImportCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Parameters(
            index = "1..*",
            paramLabel = "LEXICON",
            description =
                    "OntoLex or lemon as .ttl, .nt, .jsonld or .rdf, a .tsv or .csv table, or a folder of them; maybe .gz or .bz2.")
    private List<Path> lexicons = List.of();

    @Option(names = "--replace", description = "Reject the other phrases of each property that is listed.")
    private boolean replace;

    @Option(names = "--dry-run", description = "Report all that would change, and change nothing.")
    private boolean dryRun;

    @Option(names = "--undo", description = "Take back the latest import as a whole. It can be repeated.")
    private boolean undo;

    @Override
    public void run() {
        if (undo && (replace || !lexicons.isEmpty())) {
            throw new ParameterException(command.commandLine(), "--undo takes no LEXICON and no --replace.");
        } else if (!undo && lexicons.isEmpty()) {
            throw new ParameterException(command.commandLine(), "Missing required parameter: 'LEXICON'");
        }
        List<LexiconFile> files = LexiconFile.in(lexicons);
        System.out.print(
                RunningServer.find(store).map(server -> through(server, files)).orElseGet(() -> here(files)));
    }

    private String here(List<LexiconFile> files) {
        try (Store open = Store.open(store)) {
            return undo
                    ? LexiconImport.undo(open.data(), dryRun)
                    : LexiconImport.run(open.data(), files, new LexiconImport.Options(replace, dryRun))
                            .text();
        }
    }

    private String through(RunningServer server, List<LexiconFile> files) {
        Map<String, String> parameters = Map.of(
                "name", "lexicons.zip", "replace", Boolean.toString(replace), "dry-run", Boolean.toString(dryRun));
        if (undo) {
            return server.post("/lex/import/undo", parameters);
        }
        try {
            Path archive = Files.createTempFile("verbena-import-", ".zip");
            try {
                LexiconFile.pack(files, Files.newOutputStream(archive));
                return server.post("/lex/api/imports", parameters, archive);
            } finally {
                Files.delete(archive);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
