package org.verbena.fuseki;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.web.HttpSC;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;
import org.verbena.store.VerbenaException;

/** Gives every answer under {@code /lex/} its protective headers, and turns a fault into one plain message. */
final class WorkbenchServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'";

    private final transient Routes routes;

    WorkbenchServlet(Routes routes) {
        this.routes = routes;
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setHeader("Content-Security-Policy", CONTENT_POLICY);
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Cache-Control", "no-store");
        Exchange exchange = new Exchange(request, response);
        String path = request.getPathInfo();
        try {
            if (path == null) {
                // Relative, so that it holds behind a proxy.
                String query = request.getQueryString();
                exchange.redirect(query == null ? "lex/" : "lex/?" + query);
            } else {
                routes.answer(path, exchange);
            }
        } catch (Refusal e) {
            fail(exchange, e.status(), Objects.toString(e.getMessage()), e);
        } catch (QueryCancelledException e) {
            fail(exchange, HttpSC.SERVICE_UNAVAILABLE_503, "The request took longer than a query may.", e);
        } catch (VerbenaException e) {
            fail(exchange, HttpSC.BAD_REQUEST_400, Objects.toString(e.getMessage()), e);
        } catch (RuntimeException | IOException e) {
            if (!response.isCommitted()) {
                Fuseki.serverLog.error("Failed to answer /lex{}", path, e);
            }
            fail(exchange, HttpSC.INTERNAL_SERVER_ERROR_500, "The server failed. Its log has the cause.", e);
        }
    }

    private static void fail(Exchange exchange, int status, String message, Exception cause) throws IOException {
        HttpServletResponse response = exchange.response();
        if (!response.isCommitted()) {
            response.resetBuffer();
            response.setHeader("Content-Disposition", null);
            if (!exchange.request().getMethod().equals("GET")) {
                // The container drops a connection whose body was not read, so the client must not use it again.
                response.setHeader("Connection", "close");
            }
            response.setStatus(status);
            exchange.sendText(message);
        } else if (status != HttpSC.UNAUTHORIZED_401) {
            // Breaking the connection keeps half a download from passing for a whole one.
            // A 401 that is already sent is the container's own request for a login.
            throw new IOException(message, cause);
        }
    }
}
