package org.verbena.fuseki;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.web.HttpSC;
import org.jspecify.annotations.Nullable;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;

/**
 * The RDF files that wait for a rebuild. All state is on disk, so a restart loses none. The folder holds:
 *
 * <pre>
 * arriving-…/  a file that is being received
 * waiting/     the files for the next rebuild
 * 1/, 2/, …    the batch of each rebuild; they stay, as the store records its inputs' paths
 * unfinished   until a rebuild succeeds: its batch's number, and on the next lines its error, if it failed
 * </pre>
 */
final class Uploads {
    private static final long MAX_BYTES = 2 * FileUtils.ONE_GB;
    private static final int MAX_WAITING = 100;
    private static final String ARRIVING = "arriving-";

    private final Path folder;

    record Waiting(String name, long bytes) {}

    /** A rebuild that took files and has not succeeded. It has no error while it runs, or if the server stopped. */
    record Unfinished(Path batch, @Nullable String error) {}

    Uploads(Path folder) {
        this.folder = folder;
    }

    /** Tidies up after a server that stopped: the files of its rebuild wait again, and half-received ones go. */
    synchronized void recover() throws IOException {
        putBack();
        files(folder).stream()
                .filter(each -> each.getFileName().toString().startsWith(ARRIVING))
                .forEach(each -> FileUtils.deleteQuietly(each.toFile()));
    }

    /** A file joins the others only once it is whole. */
    void receive(Exchange exchange) throws IOException {
        Path arriving = Files.createTempDirectory(Files.createDirectories(folder), ARRIVING);
        try {
            admit(exchange.saveBody(arriving, MAX_BYTES));
        } finally {
            FileUtils.deleteQuietly(arriving.toFile());
        }
    }

    synchronized List<Waiting> waiting() throws IOException {
        return files(waitingFolder()).stream()
                .map(Path::toFile)
                .map(file -> new Waiting(file.getName(), file.length()))
                .toList();
    }

    /** The files of a running rebuild are left alone. */
    synchronized void discard() throws IOException {
        FileUtils.deleteDirectory(waitingFolder().toFile());
        if (taken().isEmpty()) {
            Files.deleteIfExists(unfinishedFile());
        }
    }

    /** Moves the waiting files into a new batch, for a rebuild. */
    synchronized List<Path> take() throws IOException {
        putBack();
        if (files(waitingFolder()).isEmpty()) {
            return List.of();
        }
        int number = 1;
        while (Files.exists(folder.resolve(Integer.toString(number)))) {
            number++;
        }
        Files.writeString(unfinishedFile(), number + "\n");
        return files(Files.move(waitingFolder(), folder.resolve(Integer.toString(number))));
    }

    synchronized void succeeded() throws IOException {
        Files.deleteIfExists(unfinishedFile());
    }

    /**
     * Lets the files of a failed rebuild wait again, but for the one at fault. Returns the error as the user should see
     * it.
     */
    synchronized String failed(String error, @Nullable Path badFile) throws IOException {
        List<Path> taken = taken();
        if (taken.isEmpty()) {
            return error;
        }
        Path batch = unfinished().orElseThrow().batch();
        String message = error.replace(batch + File.separator, "");
        if (badFile != null && taken.contains(badFile)) {
            Files.delete(badFile);
            message = StringUtils.stripEnd(message, ". \n") + ". " + badFile.getFileName()
                    + " was discarded: correct it and upload it again.";
        }
        putBack();
        Files.writeString(unfinishedFile(), batch.getFileName() + "\n" + message);
        return message;
    }

    synchronized Optional<Unfinished> unfinished() throws IOException {
        String text = Files.exists(unfinishedFile()) ? Files.readString(unfinishedFile()) : "";
        String number = StringUtils.substringBefore(text, "\n");
        String error = StringUtils.substringAfter(text, "\n");
        return StringUtils.isNumeric(number)
                ? Optional.of(new Unfinished(folder.resolve(number), error.isEmpty() ? null : error))
                : Optional.empty();
    }

    /** The files of a running rebuild count as waiting, since they may come back. */
    private synchronized void admit(Path file) throws IOException {
        List<Path> names = Stream.concat(files(waitingFolder()).stream(), taken().stream())
                .map(Path::getFileName)
                .toList();
        if (names.contains(file.getFileName())) {
            throw new Refusal(HttpSC.CONFLICT_409, "A file named " + file.getFileName() + " is already waiting.");
        }
        if (names.size() >= MAX_WAITING) {
            throw new Refusal(HttpSC.CONFLICT_409, MAX_WAITING + " files are waiting. Rebuild with them first.");
        }
        moveToWaiting(file);
    }

    private void putBack() throws IOException {
        for (Path file : taken()) {
            moveToWaiting(file);
        }
        Optional<Unfinished> rebuild = unfinished();
        if (rebuild.isPresent()) {
            Files.deleteIfExists(rebuild.get().batch());
        }
    }

    private void moveToWaiting(Path file) throws IOException {
        Files.move(file, Files.createDirectories(waitingFolder()).resolve(file.getFileName()));
    }

    private List<Path> taken() throws IOException {
        Optional<Unfinished> rebuild = unfinished();
        return rebuild.isEmpty() ? List.of() : files(rebuild.get().batch());
    }

    private Path waitingFolder() {
        return folder.resolve("waiting");
    }

    private Path unfinishedFile() {
        return folder.resolve("unfinished");
    }

    private static List<Path> files(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(parent)) {
            return files.sorted().toList();
        }
    }
}
