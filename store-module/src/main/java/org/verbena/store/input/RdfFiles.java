package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.graph.Triple;
import org.apache.jena.irix.IRIException;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sys.JenaSystem;
import org.verbena.store.VerbenaException;

/**
 * Reads RDF and OWL in any syntax, plain or compressed. Imports, remote contexts and external entities are never
 * fetched. A statement of the default graph arrives as a triple, any other as a quad.
 */
public final class RdfFiles {
    private static final Pattern RDF_NAME =
            Pattern.compile("(?i).*\\.(nt|nq|ttl|tql|n3|trig|trix|rdf|rdfs|xml|jsonld|owl|owx|ofn|omn)(\\.(gz|bz2))?");
    private static final int LONGEST_REASON = 400;

    static {
        JenaSystem.init();
    }

    private RdfFiles() {}

    /** Whether a file in a folder is meant as RDF. A file that is named outright is always read. */
    public static boolean hasRdfName(Path file) {
        return RDF_NAME.matcher(file.getFileName().toString()).matches();
    }

    /** The files beneath a folder in the order of their names, but for hidden ones. */
    public static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !("/" + folder.relativize(file)).contains("/."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new VerbenaException("Cannot list " + folder + ": " + e.getMessage(), e);
        }
    }

    /** Reads a file, and stops at its first fault. */
    public static void read(Path file, StreamRDF out) {
        UUID scope = UUID.nameUUIDFromBytes(file.getFileName().toString().getBytes(UTF_8));
        read(file, scope, out, BadLines.STOP);
    }

    /** Reads a file. The same file and scope give the same blank nodes. */
    public static void read(Path file, UUID blankNodeScope, StreamRDF out, BadLines badLines) {
        try (InputStream bytes = Compression.open(file)) {
            new RdfFile(file, blankNodeScope, new Receiver(out), badLines).read(new BufferedInputStream(bytes));
        } catch (ReceiverFailure e) {
            throw e.failure;
        } catch (IOException | RiotException | AtlasException | IRIException e) {
            throw unreadable(file, e);
        } catch (StackOverflowError e) {
            throw new VerbenaException("Cannot read " + file + ": it is nested too deeply.", e);
        }
    }

    private static VerbenaException unreadable(Path file, Exception fault) {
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
                throw new ReceiverFailure(e);
            }
        }
    }

    private static final class ReceiverFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final RuntimeException failure;

        ReceiverFailure(RuntimeException failure) {
            super(failure);
            this.failure = failure;
        }
    }
}
