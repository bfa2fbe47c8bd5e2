package org.verbena.english;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * One file of the WordNet database, loaded when first asked for and searched in place. So inflecting a verb reads
 * 40 kB rather than the whole dictionary, and threads share the files without a lock.
 */
final class WordNetFile {
    private static final String FOLDER = "net/sf/extjwnl/data/wordnet/wn31/";
    private static final Map<String, WordNetFile> LOADED = new ConcurrentHashMap<>();

    private final String text;

    private WordNetFile(String name) {
        try {
            text = IOUtils.resourceToString(
                    FOLDER + name, StandardCharsets.ISO_8859_1, WordNetFile.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static WordNetFile named(String name) {
        WordNetFile file = LOADED.get(name);
        return file != null ? file : LOADED.computeIfAbsent(name, WordNetFile::new);
    }

    /** Every line but those of the licence, which are indented. */
    Stream<String> lines() {
        return text.lines().filter(line -> !line.startsWith(" "));
    }

    String lineAt(int offset) {
        return text.substring(offset, text.indexOf('\n', offset));
    }

    /** The line of a sorted file whose first field is the key. */
    Optional<String> lineOf(String key) {
        int low = 0;
        int high = key.isEmpty() ? 0 : text.length();
        while (low < high) {
            int start = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
            int order = compare(key, start);
            if (order == 0) {
                return Optional.of(lineAt(start));
            } else if (order < 0) {
                high = start;
            } else {
                low = text.indexOf('\n', start) + 1;
            }
        }
        return Optional.empty();
    }

    /** Sets a key against a line's first field, in place. */
    private int compare(String key, int start) {
        for (int i = 0; i < key.length(); i++) {
            char known = text.charAt(start + i);
            if (known == ' ' || known != key.charAt(i)) {
                return known == ' ' ? 1 : key.charAt(i) - known;
            }
        }
        return text.charAt(start + key.length()) == ' ' ? 0 : -1;
    }
}
