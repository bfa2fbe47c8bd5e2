package org.verbena.store.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.tdb.Terms;

/**
 * A set of statements that holds only a 128-bit hash of each, about 40 bytes in all. Statements are equal if the
 * database takes them for one, as it does with the integers "01" and "1".
 */
final class StatementSet {
    private final Set<Hash> hashes = new ObjectOpenHashSet<>();

    record Hash(long high, long low) {
        static Hash of(CharSequence text) {
            long[] bits = MurmurHash3.hash128x64(text.toString().getBytes(UTF_8));
            return new Hash(bits[0], bits[1]);
        }
    }

    boolean add(Quad quad) {
        return hashes.add(hash(quad));
    }

    boolean contains(Quad quad) {
        return !isEmpty() && hashes.contains(hash(quad));
    }

    boolean remove(Quad quad) {
        return !isEmpty() && hashes.remove(hash(quad));
    }

    boolean isEmpty() {
        return hashes.isEmpty();
    }

    /** The hash of a statement whose blank nodes have other labels. */
    static Hash hash(Quad quad, UnaryOperator<String> relabelling) {
        StringBuilder text = new StringBuilder(256);
        append(quad.isDefaultGraph() ? Quad.defaultGraphIRI : quad.getGraph(), relabelling, text);
        append(quad.getSubject(), relabelling, text);
        append(quad.getPredicate(), relabelling, text);
        append(Terms.asStored(quad.getObject()), relabelling, text);
        return Hash.of(text);
    }

    private static Hash hash(Quad quad) {
        return hash(quad, UnaryOperator.identity());
    }

    private static void append(Node term, UnaryOperator<String> relabelling, StringBuilder text) {
        if (term.isURI()) {
            append('<', term.getURI(), text);
        } else if (term.isBlank()) {
            append('_', relabelling.apply(term.getBlankNodeLabel()), text);
        } else if (term.isLiteral()) {
            append('"', term.getLiteralLexicalForm(), text);
            append('^', term.getLiteralDatatypeURI(), text);
            append('@', term.getLiteralLanguage() + term.getLiteralBaseDirection(), text);
        } else {
            Triple triple = term.getTriple();
            text.append('(');
            append(triple.getSubject(), relabelling, text);
            append(triple.getPredicate(), relabelling, text);
            append(triple.getObject(), relabelling, text);
        }
    }

    /** With its length first, no part can pass for the start of the next. */
    private static void append(char kind, String part, StringBuilder text) {
        text.append(kind).append(part.length()).append(':').append(part);
    }
}
