package org.verbena.store.input;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.verbena.store.VerbenaException;

/** Opens a file that may be compressed. Its first bytes decide, as browsers unpack downloads and keep their names. */
public final class Compression {
    private static final int BUFFER = 1 << 16;
    private static final Set<String> READ = Set.of(CompressorStreamFactory.GZIP, CompressorStreamFactory.BZIP2);

    /** Commons Compress knows more formats, but plain text can start with their signatures. */
    private static final Set<String> REFUSED = Set.of(
            CompressorStreamFactory.XZ,
            CompressorStreamFactory.ZSTANDARD,
            ArchiveStreamFactory.ZIP,
            ArchiveStreamFactory.SEVEN_Z,
            ArchiveStreamFactory.TAR);

    private Compression() {}

    /**
     * The content of a plain, gzip or bzip2 file, without a byte-order mark. Every fault, in opening or later in
     * reading, is a {@link VerbenaException}, which names the file and passes through any parser.
     */
    public static InputStream open(Path file) {
        return open(file, file.toString());
    }

    /** The same for a file that messages call by another name, such as an upload. */
    public static InputStream open(Path file, String name) {
        try {
            return open(Files.newInputStream(file), name);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** The same for a stream, which the result closes. */
    public static InputStream open(InputStream raw, String name) {
        try {
            InputStream content = new BufferedInputStream(raw, BUFFER);
            String format = format(content);
            if (READ.contains(format)) {
                // Dumps are often several compressed streams in one file.
                CompressorStreamFactory everyStream = new CompressorStreamFactory(true);
                content = new BufferedInputStream(everyStream.createCompressorInputStream(format, content), BUFFER);
                format = format(content);
            }
            if (REFUSED.contains(format)) {
                throw new VerbenaException("%s is a %s archive, and Verbena reads only gzip and bzip2. Unpack it first."
                        .formatted(name, format));
            }
            InputStream unmarked =
                    BOMInputStream.builder().setInputStream(content).get();
            return new ProxyInputStream(unmarked) {
                @Override
                protected void handleIOException(IOException e) {
                    throw unreadable(name, e);
                }
            };
        } catch (IOException e) {
            IOUtils.closeQuietly(raw);
            throw unreadable(name, e);
        } catch (VerbenaException e) {
            IOUtils.closeQuietly(raw);
            throw e;
        }
    }

    /** A file's name without its folder or the ending of gzip or bzip2. */
    public static String plainName(Path file) {
        return plainName(String.valueOf(file.getFileName()));
    }

    /** A name without the ending of gzip or bzip2. */
    public static String plainName(String name) {
        return name.replaceFirst("(?i)\\.(gz|gzip|bz|bz2|bzip2)$", "");
    }

    /** Commons Compress's name for the stream's format; empty if it is not packed. */
    private static String format(InputStream in) throws IOException {
        try {
            return CompressorStreamFactory.detect(in);
        } catch (CompressorException notCompressed) {
            throwReadFailure(notCompressed);
        }
        try {
            return ArchiveStreamFactory.detect(in);
        } catch (ArchiveException notAnArchive) {
            throwReadFailure(notAnArchive);
            return "";
        }
    }

    /** Detection throws the same exception for an unknown format as for a failed read. */
    private static void throwReadFailure(IOException detection) throws IOException {
        if (detection.getCause() instanceof IOException failure) {
            throw failure;
        }
    }

    private static VerbenaException unreadable(String name, IOException e) {
        if (e instanceof NoSuchFileException) {
            return new VerbenaException(name + " does not exist.", e);
        }
        if (e instanceof AccessDeniedException) {
            return new VerbenaException("Cannot read " + name + ": permission denied.", e);
        }
        Throwable root = ExceptionUtils.getRootCause(e);
        String cause = root instanceof EOFException ? "it is cut off" : root.getMessage();
        return new VerbenaException(
                "Cannot read %s: %s. If it is a truncated or damaged download, fetch it again.".formatted(name, cause),
                e);
    }
}
