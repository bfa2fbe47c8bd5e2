package org.verbena.fuseki.lexicon;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.jena.atlas.web.AcceptList;
import org.apache.jena.atlas.web.MediaType;
import org.apache.jena.fuseki.system.ConNeg;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.web.HttpSC;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.decision.ImportHistory;
import org.verbena.core.lemon.Dialect;
import org.verbena.core.lemon.Format;
import org.verbena.core.lemon.LexiconDump;
import org.verbena.core.lemon.LexiconFile;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.fuseki.access.ServedDataset;
import org.verbena.fuseki.http.Choices;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.Snapshot;

/** The lexicon as a file, out and in. */
public final class LexiconFiles {
    private static final long MAX_IMPORT_BYTES = 256 * FileUtils.ONE_MB;
    private static final List<String> MEDIA_TYPES =
            Arrays.stream(Format.values()).map(Format::mediaType).toList();

    private LexiconFiles() {}

    public static void download(Exchange exchange, ServedDataset dataset) throws IOException {
        Dialect dialect = exchange.parameter("dialect")
                .map(name -> Choices.of(Dialect.class, "dialect", name))
                .orElse(Dialect.ONTOLEX);
        Format format = exchange.parameter("format")
                .map(name -> Choices.of(Format.class, "format", name))
                .orElseGet(() -> negotiate(exchange));
        OptionalInt top = exchange.positive("top");
        Fits fits = exchange.parameter("fit")
                .map(name -> Choices.of(Fits.class, "fit", name))
                .orElse(Fits.AUTO);
        HttpServletResponse response = exchange.response();
        response.addHeader(HttpNames.hVary, HttpNames.hAccept);
        response.setContentType(format.mediaType() + "; charset=utf-8");
        response.setHeader(
                "Content-Disposition",
                "attachment; filename=\"lexicon-" + dialect.label() + "." + format.extension() + "\"");
        OutputStream out = response.getOutputStream();
        dataset.data().dataset().executeRead(() -> {
            Snapshot snapshot = dataset.data().snapshot();
            LexiconDump.write(snapshot, dialect, format, top, fits, out);
        });
    }

    /** Imports the body as one file. */
    public static void receive(Exchange exchange, ServedDataset dataset) throws IOException {
        withBody(exchange, body -> run(exchange, dataset, List.of(LexiconFile.of(body, exchange.required("name")))));
    }

    /** Imports the files that {@code verbena import} has packed into the body. */
    public static void receivePacked(Exchange exchange, ServedDataset dataset) throws IOException {
        withBody(exchange, body -> {
            try (ZipFile zip = new ZipFile(body.toFile())) {
                run(exchange, dataset, LexiconFile.unpack(zip));
            } catch (ZipException e) {
                throw new VerbenaException("The request's body is not a zip archive.", e);
            }
        });
    }

    public static void undo(Exchange exchange, ServedDataset dataset) throws IOException {
        exchange.sendText(LexiconImport.undo(dataset.data(), flag(exchange, "dry-run")));
    }

    /** The files of the import that an undo would take back, if there is one. */
    public static Map<String, String> latestImport(Snapshot snapshot) {
        return new ImportHistory(snapshot.dataset())
                .latest()
                .map(run -> Map.of("source", run.source()))
                .orElse(Map.of());
    }

    private static void run(Exchange exchange, ServedDataset dataset, List<LexiconFile> files) throws IOException {
        LexiconImport.Options options = new LexiconImport.Options(flag(exchange, "replace"), flag(exchange, "dry-run"));
        exchange.sendText(LexiconImport.run(dataset.data(), files, options).text());
    }

    private static void withBody(Exchange exchange, IOConsumer<Path> using) throws IOException {
        Path folder = Files.createTempDirectory("verbena-import-");
        try {
            using.accept(exchange.saveBody(folder, MAX_IMPORT_BYTES));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** A flag without a value is refused, since to overlook a bare {@code dry-run} would change the store. */
    private static boolean flag(Exchange exchange, String name) {
        boolean given = List.of(Objects.toString(exchange.request().getQueryString(), "")
                        .split("[&=]"))
                .contains(name);
        String value = exchange.parameter(name).orElse(given ? "" : "false");
        if (!value.matches("true|false")) {
            throw new VerbenaException("'" + name + "' must be true or false.");
        }
        return value.equals("true");
    }

    private static Format negotiate(Exchange exchange) {
        String accepted = exchange.request().getHeader(HttpNames.hAccept);
        if (accepted == null || accepted.isBlank()) {
            return Format.TTL;
        }
        MediaType type = ConNeg.match(accepted, AcceptList.create(MEDIA_TYPES.toArray(String[]::new)));
        int index = type == null ? -1 : MEDIA_TYPES.indexOf(type.getContentTypeStr());
        if (index < 0) {
            throw new Refusal(
                    HttpSC.NOT_ACCEPTABLE_406, "The lexicon comes as " + String.join(", ", MEDIA_TYPES) + ".");
        }
        return Format.values()[index];
    }
}
