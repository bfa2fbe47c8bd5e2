package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.verbena.exploration.generation.GenerationOptions;
import org.verbena.exploration.generation.QueryGenerator;
import org.verbena.store.dataset.LexicalData;

/** Generates queries from a store, one a line. */
public record StoreGeneration(GenerationOptions options) implements StoreTask {
    @Override
    public void answer(LexicalData data, OutputStream out) {
        Writer lines = new OutputStreamWriter(out, UTF_8);
        data.dataset().executeRead(() -> {
            try {
                QueryGenerator.write(data.snapshot(), options, lines);
                lines.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public String route() {
        return CommandServlet.GENERATE;
    }
}
