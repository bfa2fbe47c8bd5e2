package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.query.QueryCancelledException;
import org.verbena.exploration.generation.GenerationOptions;
import org.verbena.exploration.generation.QueryGenerator;
import org.verbena.store.Cancellation;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;

/**
 * Generates queries from a store, one a line.
 *
 * @param timeoutSeconds 0 for none
 */
public record StoreGeneration(GenerationOptions options, int timeoutSeconds) implements StoreTask {
    @Override
    public void answer(LexicalData data, OutputStream out) {
        Writer lines = new OutputStreamWriter(out, UTF_8);
        try {
            Cancellation.within(
                    Duration.ofSeconds(timeoutSeconds),
                    () -> data.dataset()
                            .calculateRead(
                                    () -> Uncheck.get(() -> QueryGenerator.write(data.snapshot(), options, lines))));
        } catch (QueryCancelledException e) {
            // The output then ends with a whole line.
            Uncheck.run(lines::flush);
            throw new VerbenaException(
                    "Generating was stopped after " + timeoutSeconds + " s. Give it longer with --timeout.", e);
        }
    }

    @Override
    public String route() {
        return CommandServlet.GENERATE;
    }
}
