package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * The syntax of a file, told from its first word. Jena goes by a file's name, but Protégé names every syntax
 * {@code .owl}. The first constant that matches wins.
 */
enum Syntax {
    OWL_XML(Start.XML + "Ontology(?=[\\s>])(?![^>]*rdf:about)"),
    TRIX(Start.XML + "(?i:trix)[\\s>]"),
    RDF_XML("\\s*+" + Start.XML_OPENING),
    JSON_LD("\\s*+(?:\\[\\s*+)?\\{\\s*+\""),
    FUNCTIONAL(Start.OWL + "\\s*+\\("),
    MANCHESTER(Start.OWL + ":"),
    /** Also TriG, N-Triples and N-Quads. */
    TURTLE("");

    private static final int HEAD_BYTES = 1 << 18;
    private static final Pattern HTML =
            Pattern.compile("(?is)\\s*+(?>(?:<\\?.*?\\?>|<!--.*?-->)\\s*+)*+<(?:!doctype\\s+html|html)[\\s>]");

    private final String start;

    Syntax(String start) {
        this.start = start;
    }

    /** Looks at the start of a stream, and leaves it to be read. */
    static Syntax of(BufferedInputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
        in.reset();
        refuseOtherKinds(head);
        return Arrays.stream(values())
                .filter(syntax -> Pattern.compile(syntax.start).matcher(head).lookingAt())
                .findFirst()
                .orElseThrow();
    }

    private static void refuseOtherKinds(String head) throws IOException {
        if (HTML.matcher(head).lookingAt()) {
            throw new IOException("it is an HTML page, not RDF. Its download may have failed");
        }
        if (head.substring(0, Math.min(8, head.length())).indexOf(0) >= 0) {
            throw new IOException("it is UTF-16 or binary. Save it as UTF-8, plain or packed with gzip or bzip2");
        }
        if (head.startsWith("version https://git-lfs")) {
            throw new IOException("it is a Git LFS pointer. Run 'git lfs pull' to get the file itself");
        }
    }

    private static final class Start {
        /** A declaration, a comment or a tag with an attribute. A bare tag could be an IRI in Turtle. */
        static final String XML_OPENING = "<(?:[?!]|[\\w:.-]++\\s++[\\w:.-]++\\s*+=)";

        /** Declarations and comments, then the root element up to its local name. */
        static final String XML = "(?s)\\s*+(?=" + XML_OPENING + ")(?>(?:<!--.*?-->|<[?!])[^<]*+)*+<(?:[\\w.-]++:)?";

        /** Comments, then a keyword that opens an ontology. */
        static final String OWL = "(?:\\s++|#.*+)*+(?:Prefix|Ontology)";
    }
}
