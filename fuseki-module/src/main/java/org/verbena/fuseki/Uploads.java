package org.verbena.fuseki;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.jena.web.HttpSC;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;

/** The RDF files that wait for a rebuild. They wait on disk, so a restart loses none. */
final class Uploads {
    private static final long MAX_BYTES = 2 * FileUtils.ONE_GB;
    private static final int MAX_WAITING = 100;

    private final Path folder;

    record Waiting(String name, long bytes) {}

    Uploads(Path folder) {
        this.folder = folder;
    }

    /** A file joins the others only once it is whole. */
    void receive(Exchange exchange) throws IOException {
        Path arriving = Files.createTempDirectory(Files.createDirectories(folder), "arriving-");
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

    synchronized void discard() throws IOException {
        FileUtils.deleteDirectory(waitingFolder().toFile());
    }

    /** Moves the waiting files to where they stay, as the store records its inputs' paths. */
    synchronized List<Path> take() throws IOException {
        if (files(waitingFolder()).isEmpty()) {
            return List.of();
        }
        int number = 1;
        while (Files.exists(folder.resolve(Integer.toString(number)))) {
            number++;
        }
        return files(Files.move(waitingFolder(), folder.resolve(Integer.toString(number))));
    }

    /** Removes the files of a rebuild that failed, and takes their folder out of its message. */
    static String drop(List<Path> taken, String message) {
        if (taken.isEmpty()) {
            return message;
        }
        Path batch = taken.get(0).resolveSibling("");
        FileUtils.deleteQuietly(batch.toFile());
        return message.replace(batch + File.separator, "");
    }

    private synchronized void admit(Path file) throws IOException {
        Path target = Files.createDirectories(waitingFolder()).resolve(file.getFileName());
        if (Files.exists(target)) {
            throw new Refusal(HttpSC.CONFLICT_409, "A file named " + file.getFileName() + " is already waiting.");
        }
        if (files(waitingFolder()).size() >= MAX_WAITING) {
            throw new Refusal(HttpSC.CONFLICT_409, MAX_WAITING + " files are waiting. Rebuild with them first.");
        }
        Files.move(file, target);
    }

    private Path waitingFolder() {
        return folder.resolve("waiting");
    }

    private static List<Path> files(Path batch) throws IOException {
        if (!Files.isDirectory(batch)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(batch)) {
            return files.sorted().toList();
        }
    }
}
