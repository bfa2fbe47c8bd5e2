package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.apache.jena.atlas.web.AuthScheme;
import org.apache.jena.fuseki.access.DataAccessCtl;
import org.apache.jena.fuseki.access.SecurityContext;
import org.apache.jena.fuseki.access.SecurityContextView;
import org.apache.jena.fuseki.access.SecurityRegistry;
import org.apache.jena.fuseki.auth.Auth;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.main.JettySecurityLib;
import org.apache.jena.fuseki.main.sys.FusekiModules;
import org.apache.jena.http.HttpLib;
import org.eclipse.jetty.security.UserStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.DemoStore;
import org.verbena.functions.LexFunctions;
import org.verbena.store.disk.Store;

/** The functions read every graph, so they must not answer a user whom Fuseki shows only some. */
class GraphAccessIT {
    private static final String CALL = "{ (dbr:Ada_Lovelace dbo:deathPlace dbr:London) lex:verbalise ?sentence }";

    @Test
    void onlyAUserWhoSeesEverythingIsAnswered(@TempDir Path folder) throws Exception {
        UserStore users =
                JettySecurityLib.addUser(JettySecurityLib.makeUserStore("owner", "secret"), "guest", "secret");
        SecurityRegistry views = new SecurityRegistry();
        views.put("owner", SecurityContext.ALL);
        views.put("guest", new SecurityContextView("http://example.org/public"));
        try (Store store = Store.open(DemoStore.copyTo(folder.resolve("store")))) {
            FusekiServer server = FusekiServer.create()
                    .port(0)
                    .loopback(true)
                    .fusekiModules(FusekiModules.empty())
                    .securityHandler(JettySecurityLib.makeSecurityHandler("test", users, AuthScheme.BASIC))
                    .serverAuthPolicy(Auth.ANY_USER)
                    .add("/verbena", DataAccessCtl.controlledDataset(LexFunctions.attach(store.data()), views), false)
                    .start();
            try {
                URI endpoint = URI.create(server.datasetURL("/verbena"));
                assertThat(ask(endpoint, "owner", "SELECT * " + CALL).body()).contains("Ada Lovelace");
                for (String query : List.of("SELECT * " + CALL, "SELECT * FROM ex:public " + CALL)) {
                    HttpResponse<String> refusal = ask(endpoint, "guest", query);
                    assertThat(refusal.statusCode()).as(query).isEqualTo(400);
                    assertThat(refusal.body()).contains("may read all graphs");
                }
            } finally {
                server.stop();
            }
        }
    }

    private static HttpResponse<String> ask(URI endpoint, String user, String query) {
        return Sparql.send(Sparql.query(endpoint, query).header("Authorization", HttpLib.basicAuth(user, "secret")));
    }
}
