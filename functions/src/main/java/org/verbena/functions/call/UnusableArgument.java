package org.verbena.functions.call;

/** An error where the argument is a constant, and no row where it is a variable's value: hence no stack trace. */
final class UnusableArgument extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnusableArgument(String message) {
        super(message, null, false, false);
    }
}
