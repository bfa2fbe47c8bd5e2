package org.verbena.cli.server;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.apache.jena.atlas.lib.FileOps;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.mgt.ActionBackup;
import org.apache.jena.fuseki.mgt.ActionDatasets;
import org.apache.jena.fuseki.mgt.FusekiServerCtl;
import org.apache.jena.fuseki.mod.admin.ActionServerStatus;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.ServletOps;

/**
 * Fuseki's own console, and the routes under {@code /$/} that it uses. Fuseki's admin module would also make a folder in
 * the working directory, start Shiro, and add datasets that none of this server's rules cover.
 */
final class Console {
    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");

    private Console() {}

    static void addTo(FusekiServer.Builder server, Path store, Password password) {
        server.staticFileBase(Objects.requireNonNull(Console.class.getResource("/webapp/"))
                        .toString())
                .addFilter("/*", Console::forbidOtherHosts)
                .addFilter("/$/*", passwordForWrites(password))
                .addServlet("/$/server", new ActionServerStatus())
                .addServlet("/$/datasets/*", new FixedDatasets())
                .addServlet("/$/backup/*", new RdfBackup(store.resolve("backups")))
                .enablePing(true)
                .enableStats(true)
                .enableTasks(true)
                .enableCompact(true);
    }

    /** The console's editor would otherwise fetch prefixes from prefix.cc. */
    private static void forbidOtherHosts(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        ((HttpServletResponse) response).setHeader("Content-Security-Policy", "connect-src 'self'");
        chain.doFilter(request, response);
    }

    private static Filter passwordForWrites(Password password) {
        return (anyRequest, response, chain) -> {
            HttpServletRequest request = (HttpServletRequest) anyRequest;
            if (READING.contains(request.getMethod()) || password.admits(request, (HttpServletResponse) response)) {
                chain.doFilter(request, response);
            }
        };
    }

    private static final class FixedDatasets extends ActionDatasets {
        private static final long serialVersionUID = 1L;

        @Override
        public void validate(HttpAction action) {
            if (!READING.contains(action.getRequestMethod())) {
                ServletOps.errorForbidden(
                        "'verbena serve' serves one store. For several datasets, see docs/fuseki.md.");
            }
        }
    }

    /** The console's backup button. Fuseki reads the folder from a static field. */
    private static final class RdfBackup extends ActionBackup {
        private static final long serialVersionUID = 1L;

        private final transient Path folder;

        RdfBackup(Path folder) {
            this.folder = folder;
        }

        @Override
        protected Runnable createRunnable(HttpAction action) {
            FileOps.ensureDir(folder.toString());
            FusekiServerCtl.dirBackups = folder;
            return super.createRunnable(action);
        }
    }
}
