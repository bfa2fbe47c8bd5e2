package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.jena.http.HttpLib;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.ServerOptions.Permission;

/** Every request goes to this test's own servers. */
class SafeDefaultsIT {
    private static final String FRIEND = "https://friend.example";
    private static final String INSERT = "INSERT DATA { ex:a ex:b ex:c }";
    private static final String ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }";
    private static final AtomicInteger CALLS_OUT = new AtomicInteger();

    @TempDir
    static Path folder;

    private static ServedStore standard;
    private static ServedStore opened;
    private static HttpServer outside;

    @BeforeAll
    static void serve() throws IOException {
        standard = ServedStore.at(DemoStore.copyTo(folder.resolve("standard")));
        opened = ServedStore.at(
                DemoStore.copyTo(folder.resolve("opened")),
                new ServerOptions(
                        0,
                        ServerOptions.LOOPBACK,
                        List.of("words.example"),
                        List.of(FRIEND),
                        Set.of(Permission.UPDATE),
                        Duration.ofSeconds(2)));
        outside = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        outside.createContext("/", exchange -> {
            CALLS_OUT.incrementAndGet();
            exchange.close();
        });
        outside.start();
    }

    @AfterAll
    static void stop() {
        outside.stop(0);
        opened.close();
        standard.close();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void leavesThePortFreeOnOtherAddresses() throws IOException {
        int port = standard.endpoint().getPort();
        try (ServerSocket other = new ServerSocket(port, 1, InetAddress.getByName("127.0.0.2"))) {
            assertThat(other.isBound()).isTrue();
        }
    }

    @Test
    void refusesAForeignHostUnlessAllowed() throws IOException {
        assertThat(statusWithHost(standard, "words.example")).contains(" 403 ");
        assertThat(statusWithHost(standard, "localhost.words.example:3030")).contains(" 403 ");
        assertThat(statusWithHost(standard, "LOCALHOST:3030")).contains(" 200 ");
        assertThat(statusWithHost(standard, "[::1]:3030")).contains(" 200 ");
        assertThat(statusWithHost(opened, "words.example")).contains(" 200 ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"verbena/sparql?query=ASK%7B%7D", "$/server", "lex/", ""})
    void refusesForeignPages(String path) {
        for (String origin : List.of(FRIEND, "null", "http://localhost:1")) {
            HttpResponse<String> response = Sparql.send(get(standard, path).header("Origin", origin));
            assertThat(response.statusCode()).isEqualTo(403);
            assertThat(response.headers().map()).doesNotContainKey("access-control-allow-origin");
        }
        assertThat(status(get(standard, path).headers("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "script")))
                .isEqualTo(403);
        assertThat(status(get(standard, path).headers("Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")))
                .isEqualTo(200);
        assertThat(status(get(standard, path)
                        .header("Origin", "http://" + standard.endpoint().getAuthority())))
                .isEqualTo(200);
    }

    @Test
    void anAllowedOriginMayQueryAndNothingMore() {
        HttpResponse<String> response =
                Sparql.send(Sparql.query(opened.endpoint(), "ASK {}").header("Origin", FRIEND));

        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().allValues("Access-Control-Allow-Origin")).containsExactly(FRIEND);
        assertThat(response.headers().map()).doesNotContainKey("access-control-allow-credentials");
        assertThat(status(get(opened, "$/server").header("Origin", FRIEND))).isEqualTo(403);
        assertThat(status(opened.withPassword(update(opened, INSERT)).header("Origin", FRIEND)))
                .isEqualTo(403);
    }

    @Test
    void hasNoJsonp() {
        assertThat(status(get(standard, "verbena/sparql?query=ASK%7B%7D&output=json&callback=f")))
                .isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"verbena", "verbena/sparql", "verbena/update", "verbena/data"})
    void takesNoUpdateByDefault(String path) {
        assertThat(status(standard.withPassword(Sparql.update(standard.uri(path), INSERT))))
                .isBetween(400, 499);
        assertThat(Sparql.rows(standard.endpoint(), "SELECT * { ex:a ?p ?o }")).isEmpty();
    }

    @Test
    void anUpdateNeedsThePassword() {
        assertThat(status(update(opened, INSERT))).isEqualTo(401);
        assertThat(status(update(opened, INSERT).header("Authorization", HttpLib.basicAuth("verbena", "guess"))))
                .isEqualTo(401);
        assertThat(Sparql.rows(opened.endpoint(), "SELECT * { ex:a ?p ?o }")).isEmpty();

        assertThat(status(opened.withPassword(update(opened, INSERT)))).isEqualTo(200);
        assertThat(Sparql.rows(opened.endpoint(), "SELECT * { ex:a ?p ?o }")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"$/compact/verbena", "$/backup/verbena", "$/datasets", "$/verbena/backup", "%24/compact/verbena"
            })
    void soDoesEachAdministrativeWrite(String path) {
        assertThat(status(get(standard, path).POST(BodyPublishers.noBody()))).isEqualTo(401);
        assertThat(status(get(standard, path).DELETE())).isEqualTo(401);
        assertThat(standard.store().folder().resolve("backups")).doesNotExist();
    }

    @Test
    void onlyTheOwnerCanReadThePassword() throws IOException {
        Path file = standard.store().folder().resolve(ServerFile.NAME);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(standard.server().password()).isNotEqualTo(opened.server().password());
    }

    @Test
    void readsNoFileAndCallsNoServer() throws IOException {
        String file = Files.writeString(folder.resolve("private.nt"), "<urn:x:a> <urn:x:private> <urn:x:c> .")
                .toUri()
                .toString();
        String url = "http://localhost:" + outside.getAddress().getPort() + "/";

        for (String source : List.of(file, url)) {
            assertThat(status(opened.withPassword(update(opened, "LOAD SILENT <" + source + ">"))))
                    .isEqualTo(403);
            assertThat(Sparql.rows(standard.endpoint(), "SELECT * FROM <" + source + "> { ?s ?p ?o }"))
                    .isEmpty();
        }
        String service = "{ SERVICE <" + url + "> { ?s ?p ?o } }";
        assertThat(status(Sparql.query(standard.endpoint(), "SELECT * " + service)))
                .isBetween(400, 499);
        assertThat(status(opened.withPassword(update(opened, "INSERT { ?s ?p ?o } WHERE " + service))))
                .isBetween(400, 499);
        assertThat(CALLS_OUT).hasValue(0);
    }

    @Test
    void aClientCannotRaiseTheTimeOut() {
        assertThat(status(Sparql.query(opened.uri("verbena/sparql?timeout=3600"), ENDLESS)))
                .isEqualTo(503);
    }

    @Test
    void anUpdateTimesOutToo() {
        assertThat(status(opened.withPassword(update(opened, "INSERT { ex:n ex:n ?n } WHERE { " + ENDLESS + " }"))))
                .isEqualTo(503);
    }

    @Test
    void refusesAnOverlongOrTooDeepQuery() {
        byte[] overlong = ("ASK {}" + " ".repeat(RequestText.MOST_BYTES)).getBytes(US_ASCII);

        assertThat(status(HttpRequest.newBuilder(standard.endpoint())
                        .header("Content-Type", "application/sparql-query")
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(overlong)))))
                .isEqualTo(413);
        HttpResponse<String> deep =
                Sparql.send(Sparql.query(standard.endpoint(), "ASK " + "{".repeat(100_000) + "}".repeat(100_000)));
        assertThat(deep.statusCode()).isEqualTo(400);
        assertThat(deep.body()).contains("nested too deeply");
    }

    private static HttpRequest.Builder get(ServedStore served, String path) {
        return HttpRequest.newBuilder(served.uri("/" + path));
    }

    private static HttpRequest.Builder update(ServedStore served, String text) {
        return Sparql.update(served.uri("verbena/update"), text);
    }

    private static int status(HttpRequest.Builder request) {
        return Sparql.send(request).statusCode();
    }

    /** Java's client does not let its caller set this header. */
    private static String statusWithHost(ServedStore served, String host) throws IOException {
        try (Socket socket = new Socket("localhost", served.endpoint().getPort())) {
            socket.getOutputStream().write(("GET /$/ping HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(US_ASCII));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
        }
    }
}
