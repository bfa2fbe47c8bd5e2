package org.verbena.store.input;

import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.system.ErrorHandler;

/** Stops a parser at its first error. Warnings, such as an ill-typed literal, are about data that is still RDF. */
final class FirstError implements ErrorHandler {
    private final long linesBefore;

    FirstError(long linesBefore) {
        this.linesBefore = linesBefore;
    }

    @Override
    public void warning(String message, long line, long column) {}

    @Override
    public void error(String message, long line, long column) {
        fatal(message, line, column);
    }

    @Override
    public void fatal(String message, long line, long column) {
        throw new RiotParseException(message, line > 0 ? linesBefore + line : line, column);
    }
}
