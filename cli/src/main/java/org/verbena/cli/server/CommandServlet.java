package org.verbena.cli.server;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.web.HttpSC;
import org.verbena.fuseki.http.Disconnects;
import org.verbena.store.VerbenaException;
import org.verbena.store.disk.Store;

/** Runs the commands that cannot open the store because this server holds it. It needs the password. */
final class CommandServlet extends HttpServlet {
    static final String PATH = "/$/verbena";
    static final String QUERY = "/query";
    static final String GENERATE = "/generate";
    static final String DESCRIBE = "/describe";
    static final String BACKUP = "/backup";

    private static final long serialVersionUID = 1L;

    /** The status by which Jetty drops a connection. */
    private static final int ABORT = -1;

    private final transient Store store;

    CommandServlet(Store store) {
        this.store = store;
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        // Only a response that was not closed can still be broken off, which tells the command that it failed.
        OutputStream out = CloseShieldOutputStream.wrap(response.getOutputStream());
        try {
            switch (String.valueOf(request.getPathInfo())) {
                case QUERY -> answer(request, StoreQuery.class, out);
                case GENERATE -> answer(request, StoreGeneration.class, out);
                case DESCRIBE -> answer(request, StoreDescription.class, out);
                case BACKUP -> store.backup(out);
                default -> Refusals.send(response, HttpSC.NOT_FOUND_404, "This server has no such command.");
            }
        } catch (QueryCancelledException hungUp) {
            response.sendError(ABORT);
        } catch (VerbenaException | JsonParseException | ActionErrorException e) {
            if (response.isCommitted()) {
                Fuseki.serverLog.warn("A command's answer was broken off: {}", e.getMessage());
                response.sendError(ABORT);
            } else {
                Refusals.send(response, HttpSC.BAD_REQUEST_400, String.valueOf(e.getMessage()));
            }
        }
    }

    private void answer(HttpServletRequest request, Class<? extends StoreTask> type, OutputStream out)
            throws IOException {
        StoreTask task = new Gson().fromJson(RequestText.read(request.getInputStream()), type);
        Disconnects.cancelling(request, () -> {
            task.answer(store.data(), out);
            return task;
        });
    }
}
