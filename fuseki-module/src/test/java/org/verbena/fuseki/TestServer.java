package org.verbena.fuseki;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.Base64;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.main.sys.FusekiModule;
import org.apache.jena.fuseki.main.sys.FusekiModules;

/** A running Fuseki and a client for it. Headers are given as names and values in turn. */
final class TestServer implements AutoCloseable {
    static final String PASSWORD = "sésame";
    static final String[] AS_CURATOR = login("verbena", PASSWORD);

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final FusekiServer server;

    TestServer(FusekiServer.Builder builder, FusekiModule... modules) {
        server = builder.port(0)
                .loopback(true)
                .fusekiModules(FusekiModules.create(modules))
                .build()
                .start();
    }

    static VerbenaModule writable() {
        return new VerbenaModule(new WorkbenchSettings(PASSWORD, null));
    }

    static String[] login(String user, String password) {
        String token = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        return new String[] {"Authorization", "Basic " + token};
    }

    String origin() {
        return "http://localhost:" + server.getPort();
    }

    HttpResponse<String> get(String path, String... headers) {
        return send("GET", path, BodyPublishers.noBody(), headers);
    }

    HttpResponse<String> post(String path, String body, String... headers) {
        return send("POST", path, BodyPublishers.ofString(body), headers);
    }

    HttpResponse<String> send(String method, String path, BodyPublisher body, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(origin() + path)).method(method, body);
        for (int i = 0; i < headers.length; i += 2) {
            request.header(headers[i], headers[i + 1]);
        }
        try {
            return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.stop();
    }
}
