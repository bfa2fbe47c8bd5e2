package org.verbena.training.corpus;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.Compression;
import org.verbena.store.input.TextLines;

/** Streams the English documents of wikiextractor output, in either form, and of plain text. */
public final class TextFiles {
    /** What file managers and version control leave in folders. */
    private static final Pattern LITTER = Pattern.compile("(?i)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");

    private TextFiles() {}

    /** Hands over the documents in order, and notes how many were left out for being in another language. */
    public static void read(Path fileOrFolder, Consumer<Document> sink, Progress progress) {
        long foreign = 0;
        AtomicLong kept = new AtomicLong();
        Consumer<Document> counting = sink.andThen(document -> kept.incrementAndGet());
        for (Path file : list(fileOrFolder)) {
            foreign += read(Compression.open(file), file.toString(), Compression.plainName(file), counting);
        }
        if (foreign > 0) {
            progress.note(String.format(
                    Locale.ROOT, "Texts in %s that are not in English and were left out: %,d", fileOrFolder, foreign));
        } else if (kept.get() == 0) {
            progress.note(fileOrFolder + " holds no text.");
        }
    }

    /**
     * Reads and closes one file's uncompressed content.
     *
     * @param location what errors call the file
     * @param fileName what a document without an address of its own cites
     * @return the number of documents left out for being in another language
     */
    public static long read(InputStream content, String location, String fileName, Consumer<Document> sink) {
        AtomicLong foreign = new AtomicLong();
        try (TextLines lines = new TextLines(content, location)) {
            String first = lines.first();
            if (first != null) {
                TextFormat.of(first, lines, fileName).read(first, lines, fileName, document -> {
                    if (Languages.isForeign(document.text())) {
                        foreign.incrementAndGet();
                    } else if (!document.text().isEmpty()) {
                        sink.accept(document);
                    }
                });
            }
        }
        return foreign.get();
    }

    /** The file itself, or the files at any depth of a folder, by name. */
    public static List<Path> list(Path fileOrFolder) {
        if (!Files.isDirectory(fileOrFolder)) {
            return List.of(fileOrFolder);
        }
        try (Stream<Path> paths = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = paths.filter(
                            path -> !Files.isDirectory(path) && !isLitter(fileOrFolder.relativize(path)))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new VerbenaException("The folder " + fileOrFolder + " holds no files.");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw new VerbenaException("Cannot list the folder " + fileOrFolder + ": " + e.getMessage(), e);
        }
    }

    private static boolean isLitter(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .anyMatch(part -> LITTER.matcher(part.toString()).matches());
    }
}
