package org.verbena.core.lemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;

/** Real data holds malformed IRIs, and one of them in a dump would make a strict parser refuse all of it. */
public final class StrictIris {
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Z}<>\"{}|\\\\^`\\[\\]\\x{FFF0}-\\x{FFFF}]|%(?!\\p{XDigit}{2})");
    private static final HexFormat PERCENT = HexFormat.of().withPrefix("%").withUpperCase();

    private StrictIris() {}

    /** Whether text is an absolute IRI that a strict parser takes. */
    static boolean isSound(String text) {
        try {
            return !LemonLiterals.UNWRITABLE.matcher(text).find()
                    && IRIx.create(text).isReference();
        } catch (IRIException malformed) {
            return false;
        }
    }

    /** A malformed IRI with the characters that IRIs forbid percent-encoded; any other node as it is. */
    public static Node mended(Node node) {
        if (!node.isURI() || !FORBIDDEN.matcher(node.getURI()).find() || isSound(node.getURI())) {
            return node;
        }
        return NodeFactory.createURI(FORBIDDEN
                .matcher(node.getURI())
                .replaceAll(match -> PERCENT.formatHex(match.group().getBytes(UTF_8))));
    }
}
