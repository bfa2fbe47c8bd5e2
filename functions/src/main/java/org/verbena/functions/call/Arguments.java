package org.verbena.functions.call;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.impl.Util;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;
import org.verbena.ontology.TermNames;

/**
 * Reads a call's inputs from left to right, and throws {@link UnusableArgument} at one that does not fit. A variable
 * fits anywhere, so the same reading checks a query's constants and a row's values.
 */
final class Arguments {
    static final int LONGEST_TEXT = 1000;

    private static final int LONGEST_QUOTE = 80;
    private static final BigInteger LARGEST_LIMIT = BigInteger.valueOf(Integer.MAX_VALUE);

    private final Node[] nodes;
    private int next;
    private long optionsRead;

    Arguments(Node[] nodes) {
        this.nodes = nodes;
    }

    boolean hasNext() {
        return next < nodes.length;
    }

    Node any() {
        return nodes[next++];
    }

    Node iri(String role) {
        Node node = any();
        if (!node.isURI() && !node.isVariable()) {
            throw unusable(role + " must be an IRI", node);
        }
        return node;
    }

    /** An IRI, or a blank node, which may have a label to be called by. */
    Node resource(String role) {
        return nodes[next].isBlank() ? any() : iri(role);
    }

    /** One IRI or more. */
    List<Node> iris(String role) {
        List<Node> iris = new ArrayList<>(List.of(iri(role)));
        for (Node iri = optionalIri(); iri != null; iri = optionalIri()) {
            iris.add(iri);
        }
        return iris;
    }

    Node text(String role) {
        Node node = any();
        if (node.isVariable()) {
            return node;
        }
        if (!(Util.isSimpleString(node) || (Util.isLangString(node) && TermNames.isEnglish(node)))
                || node.getLiteralLexicalForm().isBlank()) {
            throw unusable(role + " must be a string of English words", node);
        }
        if (node.getLiteralLexicalForm().length() > LONGEST_TEXT) {
            throw unusable(role + " may have at most " + LONGEST_TEXT + " characters", node);
        }
        return node;
    }

    Node iriOrName() {
        return nodes[next].isLiteral() ? text("a term's name") : iri("a term");
    }

    @Nullable
    Node optionalIri() {
        return hasValue() && nodes[next].isURI() ? any() : null;
    }

    OptionalInt optionalLimit() {
        if (!hasValue() || !nodes[next].isLiteral() || Util.isSimpleString(nodes[next])) {
            return OptionalInt.empty();
        }
        Node node = any();
        NodeValue limit = NodeValue.makeNode(node);
        if (!limit.isInteger() || limit.getInteger().signum() < 1) {
            throw unusable("the limit must be a whole number from 1", node);
        }
        return OptionalInt.of(limit.getInteger().min(LARGEST_LIMIT).intValue());
    }

    /** Options come last, in any order. */
    <E extends Enum<E>> E option(Option<E> option) {
        E chosen = null;
        for (int i = next; i < nodes.length; i++) {
            E choice = Util.isSimpleString(nodes[i]) ? option.choice(nodes[i].getLiteralLexicalForm()) : null;
            if (choice != null) {
                if (chosen != null) {
                    throw new UnusableArgument("the option " + quoted(nodes[i]) + " repeats an earlier one");
                }
                chosen = choice;
                optionsRead |= 1L << i;
            }
        }
        return chosen == null ? option.standard() : chosen;
    }

    /** Refuses what nothing has read. */
    void end() {
        for (int i = next; i < nodes.length; i++) {
            if ((optionsRead & (1L << i)) == 0 && !nodes[i].isVariable()) {
                throw new UnusableArgument(
                        Util.isSimpleString(nodes[i])
                                ? "there is no option " + quoted(nodes[i])
                                : "the argument " + quoted(nodes[i]) + " is out of place");
            }
        }
    }

    /** Passes over variables, since only its value tells which optional argument a variable is. */
    private boolean hasValue() {
        while (next < nodes.length && nodes[next].isVariable()) {
            next++;
        }
        return next < nodes.length;
    }

    private static UnusableArgument unusable(String rule, Node found) {
        return new UnusableArgument(rule + ", not " + quoted(found));
    }

    private static String quoted(Node node) {
        return StringUtils.abbreviate(NodeFmtLib.strTTL(node), LONGEST_QUOTE);
    }
}
