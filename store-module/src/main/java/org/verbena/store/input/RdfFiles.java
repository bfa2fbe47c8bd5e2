package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IllegalFormatCodePointException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sys.JenaSystem;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/**
 * Reads RDF and OWL in any syntax, plain or compressed. Imports, remote contexts and external entities are never
 * fetched. A statement of the default graph arrives as a triple, any other as a quad.
 *
 * <p>Relative IRIs resolve against the file's name under {@value #BASE}, so they are the same wherever the file is.
 */
public final class RdfFiles {
    private static final String BASE = "https://verbena.invalid/";
    private static final Pattern RDF_NAME = Pattern.compile(
            "(?i).*\\.(nt|ntriples|nq|nquads|ttl|turtle|tql|n3|trig|trix|rdf|rdfs|xml|jsonld|owl|owx|ofn|omn)");
    private static final Pattern LINES_NAME = Pattern.compile("(?i).*\\.n[tq]");
    private static final Pattern UNREAD_PACKING =
            Pattern.compile("(?i)\\.(xz|lzma|lz4|zst|zstd|br|zip|7z|rar|tar|tgz)$");
    private static final int LONGEST_REASON = 400;

    static {
        JenaSystem.init();
    }

    private RdfFiles() {}

    /**
     * Whether a file in a folder is meant as RDF. A file that is named outright is always read. RDF that is packed in
     * a way that we cannot read counts until it is unpacked, so that it is refused rather than left out.
     */
    public static boolean hasRdfName(Path file) {
        String name = Compression.plainName(file);
        String unpacked = UNREAD_PACKING.matcher(name).replaceFirst("");
        return RDF_NAME.matcher(unpacked).matches()
                && (unpacked.equals(name) || !Files.exists(file.resolveSibling(unpacked)));
    }

    /** The files beneath a folder in the order of their names, but for hidden ones. */
    public static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !isHidden(folder.relativize(file)))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new VerbenaException("Cannot list " + folder + ": " + e.getMessage(), e);
        }
    }

    /** Reads a file, and stops at its first fault. */
    public static void read(Path file, StreamRDF out) {
        read(Compression.open(file), file.toString(), out);
    }

    /**
     * Reads a file. The same file and scope give the same blank nodes.
     *
     * @param base the {@link #base} of its name, or of a name that it had before
     */
    public static void read(Path file, String base, UUID blankNodeScope, StreamRDF out, BadLines badLines) {
        TurtleFile.Skipped skipped = (number, line, reason) -> badLines.reject(file, number, line, reason);
        read(Compression.open(file), file.toString(), base, blankNodeScope, out, skipped);
    }

    /**
     * Reads and closes what {@link Compression} has opened, and stops at its first fault.
     *
     * @param name what the user calls the file
     */
    public static void read(InputStream content, String name, StreamRDF out) {
        readStrictly(content, name, base(name), out);
    }

    /** Reads a configuration, whose relative IRIs name the files beside it. As in Fuseki, it may lack its last dot. */
    public static void readConfiguration(Path file, StreamRDF out) {
        String location = file.toAbsolutePath().normalize().toUri().toString();
        try (BufferedInputStream in = new BufferedInputStream(Compression.open(file))) {
            if (Syntax.of(in) == Syntax.TURTLE) {
                RDFParser.source(in)
                        .forceLang(Lang.TRIG)
                        .base(location)
                        .errorHandler(new FirstError(0))
                        .parse(out);
            } else {
                readStrictly(in, file.toString(), location, out);
            }
        } catch (IOException | JenaException | AtlasException | IllegalFormatCodePointException e) {
            throw unreadable(file.toString(), e);
        }
    }

    private static void readStrictly(InputStream content, String name, String base, StreamRDF out) {
        read(content, name, base, UUID.nameUUIDFromBytes(base.getBytes(UTF_8)), out, (number, line, reason) -> {
            throw unreadable(name, new RiotParseException(reason, number, -1));
        });
    }

    private static void read(
            InputStream content, String name, String base, UUID scope, StreamRDF out, TurtleFile.Skipped skipped) {
        LabelToNode blankNodes = LabelToNode.createScopeByDocumentHash(scope);
        Receiver receiver = new Receiver(out);
        RDFParserBuilder parser =
                RDFParser.create().base(base).labelToNode(blankNodes).errorHandler(new FirstError(0));
        try (BufferedInputStream in = new BufferedInputStream(content)) {
            Syntax syntax = Syntax.of(in);
            switch (syntax) {
                case TURTLE -> {
                    boolean namedAsLines =
                            LINES_NAME.matcher(Compression.plainName(name)).matches();
                    Lines lines = new Lines(in, SizeLimit.MEGABYTES);
                    new TurtleFile(lines, base, namedAsLines, blankNodes, receiver, skipped).read();
                }
                case RDF_XML, TRIX -> {
                    SizeLimit limited = new SizeLimit(in);
                    Lang lang = syntax == Syntax.TRIX ? Lang.TRIX : Lang.RDFXML;
                    parser.source(limited).forceLang(lang).parse(limited.watching(receiver));
                }
                case JSON_LD -> JsonLdDocuments.read(SizeLimit.wholeDocument(in, syntax), parser, receiver);
                case OWL_XML, FUNCTIONAL, MANCHESTER ->
                    readOwl(SizeLimit.wholeDocument(in, syntax), syntax, base, blankNodes, receiver);
            }
        } catch (IOException | JenaException | AtlasException e) {
            throw receiver.failure != null ? receiver.failure : unreadable(name, e);
        } catch (StackOverflowError e) {
            throw new VerbenaException("Cannot read " + name + ": it is nested too deeply.", e);
        }
    }

    private static void readOwl(InputStream in, Syntax syntax, String base, LabelToNode blankNodes, StreamRDF out)
            throws IOException {
        try {
            OwlDocuments.read(in, syntax, base, blankNodes, out);
        } catch (NoClassDefFoundError e) {
            throw new IOException("only the verbena command reads this OWL syntax. Save the file as Turtle", e);
        }
    }

    /** What a file's relative IRIs resolve against. It has no percent-encoding, which the JSON-LD reader would undo. */
    public static String base(String name) {
        String fileName = Compression.plainName(name.substring(FilenameUtils.indexOfLastSeparator(name) + 1));
        return BASE + fileName.replaceAll("[^\\p{L}\\p{N}.~=+-]", "_");
    }

    private static boolean isHidden(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .anyMatch(part -> part.toString().startsWith("."));
    }

    private static VerbenaException unreadable(String file, Exception fault) {
        String reason = fault instanceof RiotParseException syntax ? syntax.getOriginalMessage() : fault.getMessage();
        // Jena gives the line at which its buffer began, which would mislead.
        if (String.valueOf(reason).matches("(?s)Bad character encoding.*|.*MalformedInputException.*")) {
            return new VerbenaException("Cannot read " + file + ": it is not UTF-8. Save it as UTF-8.", fault);
        }
        String place = fault instanceof RiotParseException syntax && syntax.getLine() > 0
                ? file + ", line " + syntax.getLine()
                : "Cannot read " + file;
        return new VerbenaException(place + ": " + StringUtils.abbreviate(reason, LONGEST_REASON), fault);
    }

    /** Keeps the receiver's own faults, such as a full disk, from being blamed on the file. */
    private static final class Receiver extends StreamRDFWrapper {
        private @Nullable RuntimeException failure;

        Receiver(StreamRDF out) {
            super(out);
        }

        @Override
        public void triple(Triple triple) {
            quad(Quad.create(Quad.defaultGraphIRI, triple));
        }

        @Override
        public void quad(Quad quad) {
            try {
                if (quad.isTriple() || quad.isDefaultGraph()) {
                    other.triple(quad.asTriple());
                } else {
                    other.quad(quad);
                }
            } catch (RuntimeException e) {
                failure = e;
                throw new RiotException(e);
            }
        }
    }
}
