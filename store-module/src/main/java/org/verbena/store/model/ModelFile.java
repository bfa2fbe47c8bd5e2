package org.verbena.store.model;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.verbena.store.VerbenaException;

/** A model on disk: magic, format version, kind, manifest, content, and a CRC-32C of all of those. */
public final class ModelFile {
    public static final String EXTENSION = ".model";

    /** Raised whenever the content of any kind of model changes its layout. */
    public static final int FORMAT_VERSION = 1;

    private static final int MAGIC = 0x4E425256; // "VRBN"
    private static final int MIN_BYTES = 3 * Integer.BYTES;
    private static final String REMEDY = " Run 'verbena build' on the store to make its models again.";

    private final Path path;
    private final String kind;
    private final Map<String, String> manifest = new TreeMap<>();
    private final ModelInput content;

    private ModelFile(Path path, ModelInput input) {
        this.path = path;
        this.kind = input.readString();
        input.readList(() -> Map.entry(input.readString(), input.readString()))
                .forEach(entry -> manifest.put(entry.getKey(), entry.getValue()));
        this.content = input;
    }

    /** Writes a model, which appears whole or not at all. */
    public static <T> void write(Path path, ModelKind<T> kind, Map<String, String> manifest, T model) {
        ModelOutput out = new ModelOutput();
        out.writeInt(MAGIC);
        out.writeInt(FORMAT_VERSION);
        out.writeString(kind.name());
        out.writeList(new TreeMap<>(manifest).entrySet(), entry -> {
            out.writeString(entry.getKey());
            out.writeString(entry.getValue());
        });
        kind.writer().accept(model, out);
        out.writeInt(checksum(out.written()));
        write(path, out.written());
    }

    /** Maps a model file and verifies it. It stays readable if the file is then deleted. */
    public static ModelFile open(Path path) {
        ByteBuffer bytes = map(path);
        if (bytes.limit() < MIN_BYTES || bytes.getInt(0) != MAGIC) {
            throw damaged(path, "it does not start as a Verbena model does");
        }
        int version = bytes.getInt(Integer.BYTES);
        if (version > FORMAT_VERSION) {
            throw new VerbenaException(
                    "The model %s is too new: it has format %d, and this Verbena reads format %d. Upgrade Verbena."
                            .formatted(path, version, FORMAT_VERSION));
        }
        if (version < FORMAT_VERSION) {
            throw new VerbenaException("The model %s is too old: it has format %d, and this Verbena reads format %d.%s"
                    .formatted(path, version, FORMAT_VERSION, REMEDY));
        }
        int end = bytes.limit() - Integer.BYTES;
        int actual = checksum(bytes.slice(0, end));
        if (actual != bytes.getInt(end)) {
            throw damaged(path, "its checksum is %08x, not %08x".formatted(actual, bytes.getInt(end)));
        }
        return new ModelFile(path, new ModelInput(bytes.slice(2 * Integer.BYTES, end - 2 * Integer.BYTES)));
    }

    public Map<String, String> manifest() {
        return Collections.unmodifiableMap(manifest);
    }

    public <T> T read(ModelKind<T> wanted) {
        if (!kind.equals(wanted.name())) {
            throw damaged(path, "it holds '" + kind + "', not '" + wanted.name() + "'");
        }
        return wanted.reader().apply(content.copy());
    }

    void copyTo(Path target) {
        write(target, map(path));
    }

    private static void write(Path path, ByteBuffer bytes) {
        try {
            writeWhole(path, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
        }
    }

    private static void writeWhole(Path path, ByteBuffer bytes) throws IOException {
        Files.createDirectories(path.toAbsolutePath().getParent());
        Path partial = path.resolveSibling(path.getFileName() + "." + UUID.randomUUID() + ".partial");
        try {
            try (FileChannel channel = FileChannel.open(partial, CREATE_NEW, WRITE)) {
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(true);
            }
            Files.move(partial, path, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static ByteBuffer map(Path path) {
        try (FileChannel channel = FileChannel.open(path)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()).order(ByteOrder.LITTLE_ENDIAN);
        } catch (NoSuchFileException e) {
            throw new VerbenaException("The model " + path + " is missing." + REMEDY, e);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read the model " + path + ": " + e.getMessage(), e);
        }
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static VerbenaException damaged(Path path, String why) {
        return new VerbenaException("The model " + path + " is damaged: " + why + "." + REMEDY);
    }
}
