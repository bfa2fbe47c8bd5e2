package org.verbena.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.verbena.cli.server.RunningServer;
import org.verbena.core.lemon.Dialect;
import org.verbena.core.lemon.Format;
import org.verbena.core.lemon.LexiconDump;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.store.disk.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write a store's lexicon to standard output, as lemon RDF or as a table.")
final class ExportCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Option(
            names = "--dialect",
            paramLabel = "ontolex|lemon",
            description = "W3C OntoLex-Lemon (the default), or the original lemon, which QueGG reads.")
    private Dialect dialect = Dialect.ONTOLEX;

    @Option(
            names = "--format",
            paramLabel = "ttl|nt|jsonld|rdfxml|tsv|csv",
            description =
                    "Turtle by default. TSV has the columns property, phrase, direction and score; CSV is for spreadsheets.")
    private Format format = Format.TTL;

    @Option(
            names = "--top",
            paramLabel = "K",
            description = "The best K phrases of each property, in place of those in the lexicon graph.")
    private @Nullable Integer top;

    @Option(
            names = "--fit",
            paramLabel = "same|any",
            description = "With any, also the narrower and broader phrases; TSV then has the fit as a fifth column.")
    private Fits fits = Fits.AUTO;

    @Override
    public void run() {
        OptionalInt limit = top == null ? OptionalInt.empty() : OptionalInt.of(top);
        if (limit.orElse(1) < 1) {
            throw new ParameterException(command.commandLine(), "--top must be at least 1.");
        }
        RunningServer.find(store).ifPresentOrElse(server -> download(server, limit), () -> dump(limit));
    }

    private void download(RunningServer server, OptionalInt limit) {
        Map<String, String> parameters = new HashMap<>(Map.of("dialect", dialect.label(), "format", format.label()));
        parameters.put("fit", fits.name().toLowerCase(Locale.ROOT));
        limit.ifPresent(count -> parameters.put("top", Integer.toString(count)));
        server.get("/lex/lexicon", parameters, System.out);
    }

    private void dump(OptionalInt limit) {
        try (Store open = Store.open(store)) {
            open.dataset()
                    .executeRead(
                            () -> LexiconDump.write(open.data().snapshot(), dialect, format, limit, fits, System.out));
        }
    }
}
