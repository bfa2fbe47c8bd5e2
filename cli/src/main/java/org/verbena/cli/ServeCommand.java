package org.verbena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.verbena.cli.server.RunningServer;
import org.verbena.cli.server.Server;
import org.verbena.cli.server.ServerOptions;
import org.verbena.cli.server.ServerOptions.Permission;
import org.verbena.fuseki.WorkbenchSettings;
import org.verbena.store.VerbenaException;
import org.verbena.store.disk.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "serve",
        description = "Serve a store: SPARQL at /verbena/sparql, Fuseki's console at / and the workbench at /lex/.",
        footer = "Writes need the password that is printed. Set VERBENA_PASSWORD to choose it.")
final class ServeCommand implements Runnable {
    private static final String EXAMPLE = """
            PREFIX lex: <urn:verbena:lex#>
            SELECT * { (?property 1) lex:lexicalise (?phrase ?score ?direction ?template) }
            LIMIT 50""";

    @Parameters(paramLabel = "STORE", description = "The store's folder.")
    private Path store;

    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    private int port = ServerOptions.DEFAULT_PORT;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on, 0.0.0.0 for all. Default: ${DEFAULT-VALUE}.")
    private String host = ServerOptions.LOOPBACK;

    @Option(names = "--allow-host", paramLabel = "NAME", description = "A further name that the server is reached by.")
    private List<String> allowedHosts = new ArrayList<>();

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            description = "A site whose pages may query, such as https://example.org.")
    private List<String> allowedOrigins = new ArrayList<>();

    @Option(names = "--update", description = "Take SPARQL updates, with the password, at /verbena/update.")
    private boolean update;

    @Option(names = "--allow-service", description = "Let queries call other servers with SERVICE.")
    private boolean service;

    @Mixin
    private TimeoutOption timeout;

    @Override
    public void run() {
        Set<Permission> permissions = EnumSet.noneOf(Permission.class);
        if (update) {
            permissions.add(Permission.UPDATE);
        }
        if (service) {
            permissions.add(Permission.SERVICE);
        }
        Duration limit = Duration.ofSeconds(timeout.seconds());
        serve(store, new ServerOptions(port, host, allowedHosts, allowedOrigins, permissions, limit), EXAMPLE);
    }

    /** Serves until the process is ended. */
    static void serve(Path folder, ServerOptions options, String exampleQuery) {
        RunningServer.find(folder).ifPresent(other -> {
            throw new VerbenaException(
                    folder + " is already served at " + other.address() + ". Use that server, or stop it first.");
        });
        try (Store store = Store.open(folder)) {
            Server server = Server.start(store, options);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            store.upgradeNotice().ifPresent(System.err::println);
            announce(folder, server, exampleQuery);
            server.join();
        }
    }

    private static void announce(Path folder, Server server, String exampleQuery) {
        URI console = server.address();
        boolean chosen = server.password().equals(System.getenv(WorkbenchSettings.PASSWORD_VARIABLE));
        System.out.printf(
                """
                Serving %s. Ctrl-C stops it.
                  SPARQL     %s
                  Console    %s
                  Workbench  %s
                  Password   %s (user %s; only writes need it)
                  Try        %s#/dataset/verbena/query?query=%s
                """,
                folder,
                server.sparqlEndpoint(),
                console,
                console.resolve("lex/"),
                chosen ? "$" + WorkbenchSettings.PASSWORD_VARIABLE : server.password(),
                WorkbenchSettings.USER,
                console,
                URLEncoder.encode(exampleQuery, UTF_8).replace("+", "%20").replace("*", "%2A"));
    }
}
