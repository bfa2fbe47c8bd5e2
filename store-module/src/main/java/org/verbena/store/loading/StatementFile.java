package org.verbena.store.loading;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.riot.thrift.ThriftRDF;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.Folders;
import org.verbena.store.VerbenaException;

/**
 * A list of statements on disk, as gzipped RDF Thrift, with the blank nodes that they have in the database. It is
 * written once, under a new name, and counts only when a committed generation's {@link Recipe} names it.
 */
public record StatementFile(Path path) {
    public static final String EXTENSION = ".rt.gz";

    private static final int BUFFER = 1 << 16;

    /** Writes a new file in a folder, with the statements that {@code source} hands over. */
    static StatementFile write(Path folder, Consumer<Consumer<Quad>> source) {
        Path path = folder.resolve(UUID.randomUUID() + EXTENSION);
        GzipParameters fast = new GzipParameters();
        fast.setCompressionLevel(Deflater.BEST_SPEED);
        fast.setBufferSize(BUFFER);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream file = Files.newOutputStream(path);
                    OutputStream out = new GzipCompressorOutputStream(file, fast)) {
                StreamRDF thrift = ThriftRDF.streamToOutputStream(out, false);
                thrift.start();
                source.accept(quad -> {
                    if (quad.isDefaultGraph()) {
                        thrift.triple(quad.asTriple());
                    } else {
                        thrift.quad(quad);
                    }
                });
                thrift.finish();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Folders.sync(path);
        return new StatementFile(path);
    }

    /** A stream that hands over each statement as a quad. */
    static StreamRDF asQuads(Consumer<Quad> action) {
        return new StreamRDFBase() {
            @Override
            public void triple(Triple triple) {
                action.accept(Quad.create(Quad.defaultGraphIRI, triple));
            }

            @Override
            public void quad(Quad quad) {
                action.accept(quad);
            }
        };
    }

    String name() {
        return path.getFileName().toString();
    }

    boolean isIntact() {
        try (InputStream in = open()) {
            in.transferTo(OutputStream.nullOutputStream());
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    void forEach(Consumer<Quad> action) {
        // Checked first, since gzip's checksum comes last and Jena takes a cut-off stream for a whole one.
        if (!isIntact()) {
            throw new VerbenaException("The record " + path + " of what was loaded is missing or damaged."
                    + " Restore a backup, or build with --reload.");
        }
        try (InputStream in = new BufferedInputStream(open(), BUFFER)) {
            ThriftRDF.inputStreamToStream(in, asQuads(action));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputStream open() throws IOException {
        InputStream file = Files.newInputStream(path);
        try {
            return new GZIPInputStream(file, BUFFER);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }
}
