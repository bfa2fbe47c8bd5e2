package org.verbena.core.lemon;

import java.util.regex.Pattern;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;

/** Literals that read back the same from TDB2 and from every dump format. */
final class LemonLiterals {
    /** What XML forbids or rewrites, what would break a TSV row, and half a surrogate pair, which UTF-8 cannot hold. */
    static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{2028}\\x{2029}\\x{FFFE}\\x{FFFF}]");

    private LemonLiterals() {}

    static String writable(String text) {
        return UNWRITABLE.matcher(text).replaceAll(" ");
    }

    static Node english(String text) {
        return NodeFactory.createLiteralLang(writable(text), "en");
    }

    static Node string(String text) {
        return NodeFactory.createLiteralString(writable(text));
    }

    static Node count(long count) {
        return NodeFactory.createLiteralDT(Long.toString(count), XSDDatatype.XSDinteger);
    }

    static Node score(double score) {
        return NodeValue.makeDouble(score).asNode();
    }

    /** TDB2 keeps a double's value but not its spelling. */
    static Node asWritten(Node stored) {
        return stored.isLiteral()
                        && XSDDatatype.XSDdouble.equals(stored.getLiteralDatatype())
                        && stored.getLiteral().isWellFormed()
                ? score(((Number) stored.getLiteralValue()).doubleValue())
                : stored;
    }
}
