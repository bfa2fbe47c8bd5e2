package org.verbena.store.tdb;

import java.nio.ByteBuffer;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.thrift.ThriftConvert;
import org.apache.jena.tdb2.lib.NodeLib;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.NodeIdType;
import org.apache.jena.tdb2.store.value.DecimalNode56;
import org.jspecify.annotations.Nullable;

/**
 * How a term is kept in TDB2's files. Most numbers, dates and booleans are inline: the id is the value. Any other term
 * is in the node file, and is found by its hash. The format is TDB2's, but TDB2 itself changes some terms on the way in
 * or out, and each method here avoids one such fault.
 */
public final class Terms {
    private Terms() {}

    /** The term that a store gives back for this one: {@code 07} is kept by value, so it comes back as {@code 7}. */
    public static Node asStored(Node term) {
        NodeId id = inline(term);
        return id == null ? term : extract(id);
    }

    /** Null if the term belongs in the node file. TDB2 would take two time zones for its codes of "Z" and "none". */
    static @Nullable NodeId inline(Node term) {
        NodeId id = NodeId.inline(term);
        if (id == null) {
            return null;
        }
        String text = term.getLiteralLexicalForm();
        return text.contains("-00:15") || text.contains("-00:30") ? null : id;
    }

    /**
     * The term of an inline id. TDB2 gives 12.50 and 12.5 different ids, but reads both as 12.5. So a copy of what it
     * reads would no longer match 12.50, and deleting what it reads would delete nothing.
     */
    static Node extract(NodeId id) {
        if (id.type() != NodeIdType.XSD_DECIMAL) {
            return NodeId.extract(id);
        }
        String digits = DecimalNode56.unpackAsBigDecimal(bits(id)).toPlainString();
        return NodeFactory.createLiteralDT(digits, XSDDatatype.XSDdecimal);
    }

    /** A term's bytes in the node file. TDB2 would write a number as a Java long or double: 2^64 + 1 as 1. */
    static byte[] encode(Node term) {
        return ThriftConvert.termToBytes(ThriftConvert.convert(term, false));
    }

    /** An id as the indexes hold it. Compare these, since {@code NodeId.equals} ignores the type of an inline value. */
    static long bits(NodeId id) {
        byte[] bytes = new byte[NodeId.SIZE];
        NodeIdFactory.set(id, bytes);
        return ByteBuffer.wrap(bytes).getLong();
    }

    static byte[] hash(Node term) {
        return NodeLib.hash(term).getBytes();
    }

    /**
     * TDB2's hash leaves out a text's direction, so {@code "a"@ar--rtl} would become {@code "a"@ar--ltr} where that was
     * stored first. The second of such a pair is found by this hash.
     */
    static byte[] secondHash(Node text) {
        // TDB2 hashes a triple term by its N-Triples, which has the direction. No real one has a literal as predicate.
        return hash(NodeFactory.createTripleTerm(text, text, text));
    }

    static boolean hasDirection(Node term) {
        return term.isLiteral() && term.getLiteralBaseDirection() != null;
    }
}
