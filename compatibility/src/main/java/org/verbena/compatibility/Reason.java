package org.verbena.compatibility;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.store.Lex;

/** What decided a judgement, in the order in which they are asked. */
public enum Reason {
    AXIOM,
    INSTANCES,
    MODEL;

    private static final List<Node> NODES = Stream.of(values())
            .map(reason -> Lex.term(reason.name().toLowerCase(Locale.ROOT)))
            .toList();

    /** The {@code lex:} term that queries see. */
    public Node node() {
        return NODES.get(ordinal());
    }
}
