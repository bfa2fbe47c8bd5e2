package org.verbena.store;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sys.JenaSystem;

/** The {@code lex:} names that several modules share. */
public final class Lex {
    static {
        JenaSystem.init();
    }

    public static final String NS = "urn:verbena:lex#";

    public static final Node LEXICON_GRAPH = NodeFactory.createURI("urn:verbena:lexicon");
    public static final Node CURATION_GRAPH = NodeFactory.createURI("urn:verbena:curation");

    /** In the lexicon graph, names the model generation that the graph was built with. */
    public static final Node GENERATION = LexTerm.GENERATION.node();

    public static final Node FORWARD = LexTerm.FORWARD.node();
    public static final Node INVERSE = LexTerm.INVERSE.node();

    private Lex() {}
}
