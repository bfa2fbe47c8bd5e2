package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.apache.jena.fuseki.Fuseki;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQL_Update;
import org.apache.jena.fuseki.servlets.ServletOps;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.query.QueryDeniedException;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.Syntax;
import org.apache.jena.sparql.modify.request.UpdateLoad;
import org.apache.jena.update.UpdateFactory;
import org.apache.jena.update.UpdateRequest;
import org.apache.jena.web.HttpSC;

/** Fuseki's update service, behind the password and without LOAD. */
final class UpdateService extends SPARQL_Update {
    private final Password password;

    UpdateService(Password password) {
        this.password = password;
    }

    @Override
    public void process(HttpAction action) {
        if (!password.admits(action.getRequest(), action.getResponse())) {
            return;
        }
        try {
            RequestText.refuseOver(action.getRequestContentLengthLong());
            super.process(action);
        } catch (ActionErrorException e) {
            // Fuseki takes the first two for faults of its own.
            if (e.getCause() instanceof QueryCancelledException) {
                Refusals.send(action.getResponse(), HttpSC.SERVICE_UNAVAILABLE_503, "The update timed out.");
            } else if (e.getCause() instanceof QueryDeniedException) {
                Refusals.send(action.getResponse(), HttpSC.FORBIDDEN_403, "SERVICE is off. See --allow-service.");
            } else {
                Refusals.send(action.getResponse(), e.getRC(), String.valueOf(e.getMessage()));
            }
        }
    }

    @Override
    protected void execute(HttpAction action, InputStream body) {
        String text = RequestText.read(body);
        try {
            UpdateRequest request = UpdateFactory.create(text, Fuseki.BaseParserSPARQL, Syntax.syntaxARQ);
            if (request.getOperations().stream().anyMatch(UpdateLoad.class::isInstance)) {
                ServletOps.errorForbidden(
                        "LOAD is off, as it reads the server's files and network. Upload the file at /lex/.");
            }
        } catch (QueryException e) {
            ServletOps.errorBadRequest(String.valueOf(e.getMessage()));
        }
        super.execute(action, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
