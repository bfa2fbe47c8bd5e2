package org.verbena.store.input;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.verbena.store.VerbenaException;

/** Opens a file that may be compressed. Its first bytes decide, as browsers unpack downloads and keep their names. */
public final class Compression {
    private static final int BUFFER = 1 << 16;
    private static final int SIGNATURE = 512;
    private static final Map<String, String> UNSUPPORTED =
            Map.of("504b0304", "zip", "fd377a58", "xz", "28b52ffd", "Zstandard", "377abcaf", "7z");

    private Compression() {}

    /**
     * The content of a plain, gzip or bzip2 file, without a byte-order mark. Every fault, in opening or later in
     * reading, is a {@link VerbenaException}, so that no parser can take a cut-off archive for the end of the data.
     */
    public static InputStream open(Path file) {
        try {
            return open(Files.newInputStream(file), file.toString());
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /** The same for a stream, which the result closes. */
    public static InputStream open(InputStream raw, String name) {
        try {
            InputStream content = decompress(new BufferedInputStream(raw, BUFFER));
            refuseOtherArchives(peek(content), name);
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

    /** A file's name without its folder or a closing .gz or .bz2. */
    public static String plainName(Path file) {
        return file.getFileName().toString().replaceFirst("(?i)\\.(gz|bz2)$", "");
    }

    private static InputStream decompress(InputStream in) throws IOException {
        byte[] start = peek(in);
        if (GzipCompressorInputStream.matches(start, start.length)) {
            InputStream members = GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
            return new BufferedInputStream(members, BUFFER);
        }
        if (BZip2CompressorInputStream.matches(start, start.length)) {
            return new BufferedInputStream(new BZip2CompressorInputStream(in, true), BUFFER);
        }
        return in;
    }

    private static void refuseOtherArchives(byte[] start, String name) {
        String kind = TarArchiveInputStream.matches(start, start.length)
                ? "tar"
                : UNSUPPORTED.get(HexFormat.of().formatHex(start, 0, Math.min(4, start.length)));
        if (kind != null) {
            throw new VerbenaException("%s is a %s archive, and Verbena reads only gzip and bzip2. Unpack it first."
                    .formatted(name, kind));
        }
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(SIGNATURE);
        byte[] start = in.readNBytes(SIGNATURE);
        in.reset();
        return start;
    }

    private static VerbenaException unreadable(String name, IOException e) {
        if (e instanceof NoSuchFileException) {
            return new VerbenaException(name + " does not exist.", e);
        }
        if (e instanceof AccessDeniedException) {
            return new VerbenaException("Cannot read " + name + ": permission denied.", e);
        }
        String cause = e instanceof EOFException ? "it ends too soon" : e.getMessage();
        return new VerbenaException(
                "Cannot read %s: %s. If it is a truncated or damaged download, fetch it again.".formatted(name, cause),
                e);
    }
}
