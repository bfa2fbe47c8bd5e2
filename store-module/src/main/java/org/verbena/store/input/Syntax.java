package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;

/** The syntax of a file, told from how it starts: a name such as {@code .owl} or {@code .ttl} says little. */
enum Syntax {
    /** One statement a line: N-Triples, N-Quads and DBpedia's {@code .ttl}. */
    LINES,
    /** Turtle or TriG. */
    TURTLE,
    RDF_XML,
    TRIX,
    JSON_LD,
    OWL_XML,
    FUNCTIONAL,
    MANCHESTER;

    private static final int HEAD = 1 << 18;
    private static final String COMMENTS = "(?:\\s++|#.*+)*+";
    private static final Pattern HTML = Pattern.compile(
            "(?is)\\s*+(?>(?:<\\?.*?\\?>|<!--.*?-->)\\s*+)*+<(?:!doctype\\s+html|html|head|body|h1|title)[\\s>]");
    private static final Pattern XML = Pattern.compile("\\s*+<(?:[?!]|[\\w:.-]++\\s++[\\w:.-]++\\s*+=)");
    private static final Pattern XML_PART = Pattern.compile("(?s)<!--.*?-->|<(?:[\\w.-]++:)?([\\w.-]++)[\\s>]([^>]*+)");
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+[\"}]");
    private static final Pattern BARE_IRIS = Pattern.compile("\\s*(?:<[^<>\\s]*>\\s*){1,2}");
    private static final Pattern INDENTED = Pattern.compile("\\s+\\S");
    private static final Pattern OWL_TEXT = Pattern.compile(COMMENTS + "(?:Prefix|Ontology)(?:\\s*+(\\()|:)");

    /** Looks at the start of a stream, and leaves it to be read. */
    static Syntax of(BufferedInputStream in, boolean namedAsLines) throws IOException {
        in.mark(HEAD);
        byte[] bytes = in.readNBytes(HEAD);
        in.reset();
        String head = new String(bytes, UTF_8);
        refuseOtherKinds(head);
        if (XML.matcher(head).lookingAt()) {
            return ofXml(head);
        }
        if (JSON.matcher(head).lookingAt()) {
            return JSON_LD;
        }
        Matcher owl = OWL_TEXT.matcher(head);
        if (owl.lookingAt()) {
            return owl.group(1) == null ? MANCHESTER : FUNCTIONAL;
        }
        List<String> lines = head.lines().toList();
        return ofLines(bytes.length < HEAD ? lines : lines.subList(0, lines.size() - 1), namedAsLines);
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

    private static Syntax ofXml(String head) {
        Matcher part = XML_PART.matcher(head);
        while (part.find()) {
            String root = part.group(1);
            if (root != null) {
                boolean owl = root.equals("Ontology") && !part.group(2).contains("rdf:about");
                return owl ? OWL_XML : root.equalsIgnoreCase("trix") ? TRIX : RDF_XML;
            }
        }
        return RDF_XML;
    }

    private static Syntax ofLines(List<String> lines, boolean namedAsLines) {
        LineParser parser = new LineParser(LabelToNode.createUseLabelAsGiven());
        int statements = 0;
        int turtle = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            try {
                statements += parser.parse(line).size();
            } catch (RiotParseException e) {
                boolean continued = i + 1 < lines.size()
                        && BARE_IRIS.matcher(line).matches()
                        && INDENTED.matcher(lines.get(i + 1)).lookingAt();
                turtle += continued || LineParser.needsTurtleParser(line) ? 1 : 0;
            }
        }
        if (namedAsLines) {
            return turtle > statements ? TURTLE : LINES;
        }
        return turtle > 0 || statements == 0 ? TURTLE : LINES;
    }
}
