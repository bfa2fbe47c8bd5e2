package org.verbena.fuseki.http;

import org.verbena.store.VerbenaException;

/** A request that is turned down with a status other than 400, which any other {@link VerbenaException} gets. */
public final class Refusal extends VerbenaException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
