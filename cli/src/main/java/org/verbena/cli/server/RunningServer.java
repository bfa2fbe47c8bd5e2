package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.verbena.store.VerbenaException;

/** A server that holds a store. TDB2 admits one process, so other commands ask it to do their work. */
public final class RunningServer {
    private final URI address;
    private final Password password;

    RunningServer(URI address, Password password) {
        this.address = address;
        this.password = password;
    }

    /** The server that holds this store now, if one does. */
    public static Optional<RunningServer> find(Path store) {
        return ServerFile.read(store);
    }

    public URI address() {
        return address;
    }

    /** Copies the answer to a GET of a path such as {@code /lex/lexicon}. */
    public void get(String path, Map<String, String> parameters, OutputStream out) {
        send(request(path, parameters).GET(), out);
    }

    /** Posts a file's bytes, and returns the answer. */
    public String post(String path, Map<String, String> parameters, Path file) {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        try {
            send(
                    request(path, parameters)
                            .header("Content-Type", "application/octet-stream")
                            .POST(BodyPublishers.ofFile(file)),
                    answer);
        } catch (FileNotFoundException e) {
            throw new VerbenaException("There is no file " + file + ".", e);
        }
        return answer.toString(UTF_8);
    }

    /** Posts no body, and returns the answer. */
    public String post(String path, Map<String, String> parameters) {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        send(request(path, parameters).POST(BodyPublishers.noBody()), answer);
        return answer.toString(UTF_8);
    }

    /** Copies an archive of the store. */
    public void backup(OutputStream out) {
        command(CommandServlet.BACKUP, "", out);
    }

    void run(StoreTask task, OutputStream out) {
        command(task.route(), new Gson().toJson(task), out);
    }

    private void command(String name, String json, OutputStream out) {
        send(request(CommandServlet.PATH + name, Map.of()).POST(BodyPublishers.ofString(json)), out);
    }

    private HttpRequest.Builder request(String path, Map<String, String> parameters) {
        String query = parameters.entrySet().stream()
                .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        return HttpRequest.newBuilder(address.resolve(query.isEmpty() ? path : path + "?" + query))
                .header("Authorization", password.header());
    }

    private void send(HttpRequest.Builder request, OutputStream out) {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        try {
            HttpResponse<InputStream> response = client.send(request.build(), BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                if (response.statusCode() / 100 != 2) {
                    throw new VerbenaException(new String(body.readAllBytes(), UTF_8).strip());
                }
                body.transferTo(out);
                out.flush();
            }
        } catch (IOException e) {
            throw new VerbenaException(
                    "The server at " + address + " broke off its answer, so the output is incomplete. Its log has the"
                            + " cause; the command may need a longer --timeout.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new VerbenaException("Interrupted while waiting for the server at " + address + ".", e);
        }
    }
}
