package org.verbena.cli.server;

import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.jena.http.HttpLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.cli.server.ServerOptions.Permission;
import org.verbena.functions.LexFunctions;
import org.verbena.store.disk.Store;

/** A store and its server, on a free port. */
record ServedStore(Store store, Server server) implements AutoCloseable {
    static ServedStore at(Path folder, Permission... permissions) {
        ServerOptions standard = ServerOptions.onPort(0);
        return at(
                folder,
                new ServerOptions(0, standard.host(), List.of(), List.of(), Set.of(permissions), standard.timeout()));
    }

    static ServedStore at(Path folder, ServerOptions options) {
        Store store = Store.open(folder);
        return new ServedStore(store, Server.start(store, options));
    }

    DatasetGraph dataset() {
        return LexFunctions.attach(store.data());
    }

    URI endpoint() {
        return server.sparqlEndpoint();
    }

    URI uri(String path) {
        return server.address().resolve(path);
    }

    HttpRequest.Builder withPassword(HttpRequest.Builder request) {
        return request.header("Authorization", HttpLib.basicAuth("verbena", server.password()));
    }

    @Override
    public void close() {
        server.close();
        store.close();
    }
}
