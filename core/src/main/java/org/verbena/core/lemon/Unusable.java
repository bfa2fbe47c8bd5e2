package org.verbena.core.lemon;

import org.verbena.core.lemon.ReadLexicon.Reason;

/** Ends the reading of one row or sense. */
final class Unusable extends Exception {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    Unusable(Reason reason) {
        super(reason.explanation(), null, false, false);
        this.reason = reason;
    }

    Reason reason() {
        return reason;
    }
}
