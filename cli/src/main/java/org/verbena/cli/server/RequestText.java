package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.web.HttpSC;

/** The text of a query or update, up to a limit. Fuseki would read any length into memory. */
final class RequestText {
    private static final int MOST_MEGABYTES = 8;

    static final int MOST_BYTES = MOST_MEGABYTES << 20;
    static final String TOO_DEEP = "The query is nested too deeply, or chains too many patterns. Try VALUES.";

    private RequestText() {}

    static String read(InputStream body) {
        try {
            byte[] bytes = body.readNBytes(MOST_BYTES + 1);
            refuseOver(bytes.length);
            return new String(bytes, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void refuseOver(long length) {
        if (length > MOST_BYTES) {
            throw new ActionErrorException(
                    HttpSC.PAYLOAD_TOO_LARGE_413,
                    "A query or update may have at most " + MOST_MEGABYTES + " MB.",
                    null);
        }
    }
}
