package org.verbena.cli;

import org.verbena.cli.server.ServerOptions;
import org.verbena.store.VerbenaException;
import picocli.CommandLine.Option;

/** How long a query may run. */
final class TimeoutOption {
    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop a query after so long; 0 for never. Default: ${DEFAULT-VALUE}.")
    private int seconds = ServerOptions.DEFAULT_TIMEOUT_SECONDS;

    int seconds() {
        return checked(seconds);
    }

    static int checked(int seconds) {
        if (seconds < 0) {
            throw new VerbenaException("--timeout takes a number of seconds, or 0 for no limit.");
        }
        return seconds;
    }
}
