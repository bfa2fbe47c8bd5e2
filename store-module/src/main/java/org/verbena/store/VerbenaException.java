package org.verbena.store;

/** A fault that the user can mend. Its message names the cause and is shown without a stack trace. */
public class VerbenaException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public VerbenaException(String message) {
        super(message);
    }

    public VerbenaException(String message, Throwable cause) {
        super(message, cause);
    }
}
