package org.verbena.cli.server;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.fuseki.FusekiException;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.main.sys.FusekiModules;
import org.apache.jena.fuseki.server.DataService;
import org.apache.jena.fuseki.server.Operation;
import org.apache.jena.query.ARQ;
import org.apache.jena.riot.WebContent;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.system.Txn;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.ServerConnector;
import org.verbena.cli.server.ServerOptions.Permission;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.functions.LexFunctions;
import org.verbena.fuseki.VerbenaModule;
import org.verbena.fuseki.WorkbenchSettings;
import org.verbena.store.VerbenaException;
import org.verbena.store.disk.Store;

/** A Fuseki that serves one store: SPARQL at /verbena/sparql, the console at / and the workbench at /lex/. */
public final class Server implements AutoCloseable {
    private static final String DATASET = "/verbena";
    private static final int MOST_THREADS = 64;
    private static final int HIGHEST_PORT = 65_535;

    private final FusekiServer fuseki;
    private final ServerFile file;
    private final URI address;
    private final Password password;

    private Server(FusekiServer fuseki, ServerFile file, URI address, Password password) {
        this.fuseki = fuseki;
        this.file = file;
        this.address = address;
        this.password = password;
    }

    /** Opens the port once the models are loaded. The store stays the caller's to close. */
    public static Server start(Store store, ServerOptions options) {
        if (options.port() < 0 || options.port() > HIGHEST_PORT) {
            throw new VerbenaException("A port is a number up to " + HIGHEST_PORT + ", not " + options.port() + ".");
        }
        Txn.executeRead(store.data().dataset(), () -> Lexicon.of(store.data().snapshot()));
        Password password = Password.forThisRun();
        FusekiServer fuseki = configure(store, options, password);
        listen(fuseki, options);
        try {
            URI address = address(options.host(), fuseki.getHttpPort());
            return new Server(fuseki, ServerFile.write(store.folder(), address, password), address, password);
        } catch (RuntimeException e) {
            fuseki.stop();
            throw e;
        }
    }

    /** Ends in a slash. */
    public URI address() {
        return address;
    }

    public URI sparqlEndpoint() {
        return address.resolve(DATASET + "/sparql");
    }

    public String password() {
        return password.text();
    }

    /** Waits until the server is closed. */
    public void join() {
        fuseki.join();
    }

    @Override
    public void close() {
        file.close();
        fuseki.stop();
    }

    private static FusekiServer configure(Store store, ServerOptions options, Password password) {
        WorkbenchSettings workbench = new WorkbenchSettings(password.text(), new StoreRebuilder(store));
        FusekiServer.Builder builder = FusekiServer.create()
                .port(options.port())
                .maxServerThreads(MOST_THREADS)
                .enableCors(false, null)
                .addFilter("/*", new OriginFilter(options))
                .registerOperation(Operation.Query, WebContent.contentTypeSPARQLQuery, new QueryService())
                .registerOperation(Operation.Update, WebContent.contentTypeSPARQLUpdate, new UpdateService(password))
                .add(DATASET, service(store, options))
                .addServlet(CommandServlet.PATH + "/*", new CommandServlet(store))
                .fusekiModules(FusekiModules.create(new VerbenaModule(workbench)));
        Console.addTo(builder, store.folder(), password);
        FusekiServer fuseki = builder.build();
        ServletContextHandler.getServletContextHandler(fuseki.getServletContext())
                .setMaxFormContentSize(RequestText.MOST_BYTES);
        return fuseki;
    }

    private static DataService service(Store store, ServerOptions options) {
        DatasetGraph dataset = LexFunctions.attach(store.data());
        // On the dataset, since Fuseki does not pass an endpoint's context to updates.
        Context context = dataset.getContext();
        context.set(ARQ.httpServiceAllowed, options.permissions().contains(Permission.SERVICE));
        context.remove(ARQ.queryTimeout);
        if (!options.timeout().isZero()) {
            context.set(ARQ.queryTimeout, Long.toString(options.timeout().toMillis()));
            context.set(ARQ.updateTimeout, Long.toString(options.timeout().toMillis()));
        }
        DataService.Builder service = DataService.newBuilder(dataset)
                .addEndpoint(Operation.Query, "sparql")
                .addEndpoint(Operation.Query, "query")
                .addEndpoint(Operation.Query);
        if (options.permissions().contains(Permission.UPDATE)) {
            service.addEndpoint(Operation.Update, "update");
        }
        return service.build();
    }

    private static void listen(FusekiServer fuseki, ServerOptions options) {
        ServerConnector connector = (ServerConnector) fuseki.getJettyServer().getConnectors()[0];
        connector.setHost(options.host());
        try {
            fuseki.start();
        } catch (FusekiException e) {
            fuseki.stop();
            String cause = ExceptionUtils.getRootCause(e) instanceof BindException refusal
                    ? refusal.getMessage()
                    : ExceptionUtils.getRootCauseMessage(e);
            throw new VerbenaException(
                    "Cannot listen on port " + options.port() + " of " + options.host() + ": " + cause
                            + ". Stop what uses it, or choose another with --port or --host.",
                    e);
        }
    }

    private static URI address(String host, int port) {
        try {
            String reachable = InetAddress.getByName(host).isAnyLocalAddress() ? ServerOptions.LOOPBACK : host;
            return new URI("http", null, reachable, port, "/", null, null);
        } catch (IOException | URISyntaxException e) {
            throw new VerbenaException("--host " + host + " is not an address of this machine.", e);
        }
    }
}
