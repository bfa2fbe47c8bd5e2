package org.verbena.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.verbena.store.VerbenaException;

/**
 * The file in a store that gives its server's address and password, a line each, to the store's owner alone. The server
 * holds a lock on it, so a file that a killed server left behind never sends the password to the port's next user.
 */
final class ServerFile implements AutoCloseable {
    static final String NAME = "server.lock";

    /** Past the content, which Windows would not let others read under a lock. */
    private static final long LOCKED_BYTE = Integer.MAX_VALUE;

    private final Path file;
    private final FileChannel channel;

    private ServerFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static ServerFile write(Path store, URI address, Password password) {
        Path file = store.resolve(NAME);
        try {
            Files.deleteIfExists(file);
            FileChannel channel = createPrivate(file);
            channel.write(ByteBuffer.wrap((address + "\n" + password.text() + "\n").getBytes(UTF_8)));
            channel.lock(LOCKED_BYTE, 1, false);
            return new ServerFile(file, channel);
        } catch (IOException e) {
            throw new VerbenaException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    static Optional<RunningServer> read(Path store) {
        if (!Files.isDirectory(store)) {
            return Optional.empty();
        }
        Path file = store.resolve(NAME);
        try (FileChannel channel = FileChannel.open(file, READ)) {
            if (!isLocked(channel)) {
                return Optional.empty();
            }
            List<String> lines = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            return Optional.of(new RunningServer(URI.create(lines.get(0)), new Password(lines.get(1))));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (AccessDeniedException e) {
            throw new VerbenaException("Another user serves " + store + ". Run the command as that user.", e);
        } catch (IOException e) {
            throw new VerbenaException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileChannel createPrivate(Path file) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return FileChannel.open(file, CREATE_NEW, WRITE);
        }
        return FileChannel.open(
                file,
                Set.of(CREATE_NEW, WRITE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private static boolean isLocked(FileChannel channel) throws IOException {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, true) == null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return true;
        }
    }
}
