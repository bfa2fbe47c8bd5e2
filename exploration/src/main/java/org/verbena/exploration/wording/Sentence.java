package org.verbena.exploration.wording;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;

/** A query in English, in pieces that know which part of the tree they word. */
public record Sentence(List<Part> parts) {
    /** A run of words. {@code node} is the node that they name, or that their property leads to; null for joining words. */
    public record Part(
            String text,
            @Nullable Integer node,
            @Nullable Node concept,
            @Nullable Node property) {}

    public String text() {
        return parts.stream().map(Part::text).collect(Collectors.joining());
    }
}
