package org.verbena.cli.server;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.apache.commons.lang3.Strings;
import org.apache.jena.atlas.lib.Pair;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQL_QueryDataset;
import org.apache.jena.fuseki.servlets.ServletOps;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.engine.Timeouts;
import org.verbena.fuseki.http.Disconnects;
import org.verbena.store.Cancellation;

/** Fuseki's query service, with a limit on length and without JSONP. A query stops when its client hangs up. */
final class QueryService extends SPARQL_QueryDataset {
    @Override
    public void process(HttpAction action) {
        try {
            RequestText.refuseOver(action.getRequestContentLengthLong());
            super.process(action);
        } catch (ActionErrorException e) {
            if (e.getMessage() == null || action.getResponse().isCommitted()) {
                throw e;
            }
            Refusals.send(action.getResponse(), e.getRC(), e.getMessage());
        }
    }

    @Override
    protected void validateRequest(HttpAction action) {
        if (action.getRequestParameter(HttpNames.paramCallback) != null) {
            ServletOps.errorBadRequest("JSONP is off, as it lets any site's page read the store. See --allow-origin.");
        }
    }

    @Override
    protected void executeBody(HttpAction action) {
        try {
            execute(RequestText.read(action.getRequestInputStream()), action);
        } catch (IOException e) {
            ServletOps.errorOccurred(e);
        }
    }

    /** Fuseki puts the whole query before the cause of a wrong call. */
    @Override
    protected void execute(String query, HttpAction action) {
        try {
            Disconnects.cancelling(
                    action.getRequest(),
                    () -> Cancellation.within(timeout(action), () -> {
                        action.getContext().set(ARQConstants.symCancelQuery, Cancellation.signal());
                        super.execute(query, action);
                        return action;
                    }));
        } catch (ActionErrorException e) {
            String cause = Strings.CS.removeStart(e.getMessage(), "Query parse error: \n" + query + "\n");
            boolean overflow = cause != null && cause.contains(StackOverflowError.class.getSimpleName());
            throw new ActionErrorException(e.getRC(), overflow ? RequestText.TOO_DEEP : cause, e.getCause());
        } catch (StackOverflowError e) {
            ServletOps.errorBadRequest(RequestText.TOO_DEEP);
        }
    }

    /** The shorter of the server's and the client's. Jena's own timer misses a join that runs while it plans a query. */
    private static Duration timeout(HttpAction action) {
        String parameter = action.getRequestParameter(HttpNames.paramTimeout);
        Pair<Long, Long> asked = parameter == null ? null : Timeouts.parseTimeoutStr(parameter, TimeUnit.SECONDS);
        long servers = Timeouts.extractQueryTimeout(action.getContext()).overallTimeoutMillis();
        return Duration.ofMillis(LongStream.of(servers, asked == null ? 0 : asked.getRight())
                .filter(millis -> millis > 0)
                .min()
                .orElse(0));
    }
}
