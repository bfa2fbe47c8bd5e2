package org.verbena.store.input;

import java.util.function.Function;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plain kind of line that dumps are made of, several times faster than a full parser. It declines anything
 * unusual, right or wrong, and leaves that to Jena.
 */
final class PlainStatement {
    private static final String ESCAPES = "tbnrf\"'\\";
    private static final String ESCAPED = "\t\b\n\r\f\"'\\";

    private final Function<String, Node> blankNodes;
    private String line = "";
    private int at;

    PlainStatement(Function<String, Node> blankNodes) {
        this.blankNodes = blankNodes;
    }

    @Nullable
    Quad parse(String text) {
        line = text;
        at = 0;
        Node subject = resource();
        Node predicate = subject == null ? null : iri();
        Node object = predicate == null ? null : peek() == '"' ? literal() : resource();
        Node graph = object == null ? null : peek() == '.' ? Quad.defaultGraphIRI : resource();
        boolean ends = graph != null && peek() == '.' && at == line.length() - 1;
        return ends ? Quad.create(graph, subject, predicate, object) : null;
    }

    private char peek() {
        while (charAt(at) == ' ' || charAt(at) == '\t') {
            at++;
        }
        return charAt(at);
    }

    private char charAt(int index) {
        return index < line.length() ? line.charAt(index) : '\n';
    }

    private @Nullable Node resource() {
        if (peek() != '_') {
            return iri();
        }
        int start = at + 2;
        int end = start;
        while (isLetter(charAt(end)) || (charAt(end) >= '0' && charAt(end) <= '9')) {
            end++;
        }
        if (charAt(at + 1) != ':' || end == start || charAt(end) != ' ') {
            return null;
        }
        at = end;
        return blankNodes.apply(line.substring(start, end));
    }

    private @Nullable Node iri() {
        if (peek() != '<') {
            return null;
        }
        int start = at + 1;
        int end = start;
        while (isLetter(charAt(end))) {
            end++;
        }
        if (end == start || charAt(end) != ':') {
            return null;
        }
        for (char c = charAt(end); c != '>'; c = charAt(++end)) {
            if (c <= ' ' || c == '\\' || c == '<' || c == '"') {
                return null;
            }
        }
        at = end + 1;
        return NodeFactory.createURI(line.substring(start, end));
    }

    private @Nullable Node literal() {
        String text = quoted();
        if (text == null) {
            return null;
        }
        if (charAt(at) == '@') {
            int start = ++at;
            while (charAt(at) >= 'a' && charAt(at) <= 'z') {
                at++;
            }
            return at > start && charAt(at) == ' '
                    ? NodeFactory.createLiteralLang(text, line.substring(start, at))
                    : null;
        }
        if (!line.startsWith("^^<", at)) {
            return NodeFactory.createLiteralString(text);
        }
        at += 2;
        Node type = iri();
        return type == null || type.getURI().endsWith("angString")
                ? null
                : NodeFactory.createLiteralDT(text, TypeMapper.getInstance().getSafeTypeByName(type.getURI()));
    }

    private @Nullable String quoted() {
        int from = at + 1;
        int quote = line.indexOf('"', from);
        int escape = line.indexOf('\\', from);
        StringBuilder unescaped = null;
        while (escape >= 0 && escape < quote) {
            int kind = ESCAPES.indexOf(charAt(escape + 1));
            if (kind < 0) {
                return null;
            }
            unescaped = unescaped == null ? new StringBuilder(line.length()) : unescaped;
            unescaped.append(line, from, escape).append(ESCAPED.charAt(kind));
            from = escape + 2;
            escape = line.indexOf('\\', from);
            quote = quote < from ? line.indexOf('"', from) : quote;
        }
        if (quote < 0) {
            return null;
        }
        at = quote + 1;
        return unescaped == null
                ? line.substring(from, quote)
                : unescaped.append(line, from, quote).toString();
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
