package org.verbena.functions.call;

import org.apache.jena.query.QueryParseException;

/** Refuses a query. Fuseki answers HTTP 400, to both queries and updates, only for a parse exception. */
public final class WrongCall extends QueryParseException {
    private static final long serialVersionUID = 1L;
    private static final int NO_POSITION = -1;

    public WrongCall(String message) {
        super(message, NO_POSITION, NO_POSITION);
    }
}
