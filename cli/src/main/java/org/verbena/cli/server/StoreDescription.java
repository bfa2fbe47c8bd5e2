package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.jspecify.annotations.Nullable;
import org.verbena.core.paragraph.DescriptionLines;
import org.verbena.store.dataset.LexicalData;

/**
 * Describes a store's entities, one a line.
 *
 * @param type the IRI of their class; null for all
 */
public record StoreDescription(@Nullable String type, int facts) implements StoreTask {
    @Override
    public void answer(LexicalData data, OutputStream out) {
        Writer lines = new OutputStreamWriter(out, UTF_8);
        Node only = type == null ? null : NodeFactory.createURI(type);
        data.dataset()
                .executeRead(() -> Uncheck.run(() -> DescriptionLines.write(data.snapshot(), only, facts, lines)));
    }

    @Override
    public String route() {
        return CommandServlet.DESCRIBE;
    }
}
