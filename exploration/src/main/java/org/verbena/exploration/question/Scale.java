package org.verbena.exploration.question;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;

/** What literals can be compared as. Dates are compared by their years, and ordered in full. */
public enum Scale {
    NUMBER,
    DATE;

    private static final Pattern COMMON_ERA = Pattern.compile("(?!0000)\\d{4}(-.*)?");

    /** Empty for any other node, and for a literal that is not valid. */
    public static Optional<Scale> of(Node value) {
        if (!value.isLiteral() || !value.getLiteral().isWellFormed()) {
            return Optional.empty();
        }
        NodeValue parsed = NodeValue.makeNode(value);
        if (parsed.isNumber()) {
            return Optional.of(NUMBER).filter(scale -> Double.isFinite(parsed.getDouble()));
        }
        return Optional.of(DATE)
                .filter(scale -> parsed.isDate() || parsed.isDateTime() || parsed.isGYear())
                .filter(scale ->
                        COMMON_ERA.matcher(value.getLiteralLexicalForm()).matches());
    }

    /** The number, or the date's year. */
    public BigDecimal magnitude(Node value) {
        String text = value.getLiteralLexicalForm().strip();
        return new BigDecimal(this == NUMBER ? text : text.substring(0, 4));
    }

    /** The SPARQL for {@link #magnitude}. */
    String magnitude(String variable) {
        return this == NUMBER ? variable : "YEAR(" + variable + ")";
    }
}
