package org.verbena.fuseki.http;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.web.HttpSC;

/** The workbench's own files, from the jar. They hold no data, so no dataset's rules apply to them. */
public final class StaticFiles {
    private static final String FOLDER = "/org/verbena/fuseki/workbench";
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private StaticFiles() {}

    public static void serve(String path, Exchange exchange) throws IOException {
        String file = path.equals("/") ? "/index.html" : path;
        String mediaType =
                file.matches("(/[a-z-]+){1,2}\\.[a-z]+") ? MEDIA_TYPES.get(FilenameUtils.getExtension(file)) : null;
        try (InputStream in = mediaType == null ? null : StaticFiles.class.getResourceAsStream(FOLDER + file)) {
            if (in == null || mediaType == null) {
                throw new Refusal(HttpSC.NOT_FOUND_404, "There is nothing at /lex" + path + ".");
            }
            exchange.send(mediaType, in.readAllBytes());
        }
    }
}
