package org.verbena.fuseki.lexicon;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.io.FileUtils;
import org.apache.jena.atlas.web.AcceptList;
import org.apache.jena.atlas.web.MediaType;
import org.apache.jena.fuseki.system.ConNeg;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.web.HttpSC;
import org.verbena.core.curation.LexiconImport;
import org.verbena.core.lemon.Dialect;
import org.verbena.core.lemon.Format;
import org.verbena.core.lemon.LexiconDump;
import org.verbena.core.lexicon.PhraseRequest.Fits;
import org.verbena.fuseki.access.ServedDataset;
import org.verbena.fuseki.http.Choices;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;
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

    public static void receive(Exchange exchange, ServedDataset dataset) throws IOException {
        Path folder = Files.createTempDirectory("verbena-import-");
        try {
            Path file = exchange.saveBody(folder, MAX_IMPORT_BYTES);
            exchange.sendText(LexiconImport.run(dataset.data(), file, exchange.required("name"))
                    .text());
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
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
