package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Errors as plain text. Fuseki's own give the length in characters, which breaks a message with an accent. */
final class Refusals {
    private Refusals() {}

    static void send(HttpServletResponse response, int status, String message) {
        byte[] body = (message + "\n").getBytes(UTF_8);
        response.resetBuffer();
        response.setStatus(status);
        response.setContentType("text/plain;charset=utf-8");
        response.setContentLength(body.length);
        try {
            response.getOutputStream().write(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
