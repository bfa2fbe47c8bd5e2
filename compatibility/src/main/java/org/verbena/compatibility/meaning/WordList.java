package org.verbena.compatibility.meaning;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.verbena.english.Kind;
import org.verbena.english.Words;

/** The model-labelled lists of general English words, each word with some kinds. */
public enum WordList {
    /** What a noun names. */
    NOUNS("nouns.txt", 0),
    /** What has an attribute. */
    ATTRIBUTES("attributes.txt", 0),
    VERB_SUBJECTS("verbs.txt", 0),
    VERB_OBJECTS("verbs.txt", 1);

    private final String file;
    private final int side;

    WordList(String file, int side) {
        this.file = file;
        this.side = side;
    }

    public SortedMap<String, KindWeights> read() {
        Map<String, Set<Kind>> listed = new TreeMap<>();
        for (String line : lines(file)) {
            Set<Kind> kinds = Kind.parse(StringUtils.split(line, ">:")[side]);
            for (String word : Words.split(StringUtils.substringAfter(line, ':'))) {
                listed.computeIfAbsent(word.replace('_', ' '), each -> EnumSet.noneOf(Kind.class))
                        .addAll(kinds);
            }
        }
        SortedMap<String, KindWeights> words = new TreeMap<>();
        listed.forEach((word, kinds) -> words.put(word, KindWeights.of(kinds)));
        return Collections.unmodifiableSortedMap(words);
    }

    static List<String> lines(String file) {
        try {
            return IOUtils.toString(Objects.requireNonNull(WordList.class.getResource(file)), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
