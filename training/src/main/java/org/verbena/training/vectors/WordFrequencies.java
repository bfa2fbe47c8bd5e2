package org.verbena.training.vectors;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.verbena.english.WordNet;

/** How common English words are, judged by the only large text that is bundled: WordNet's entries and glosses. */
final class WordFrequencies {
    private static final Pattern WORD = Pattern.compile("(?<![A-Za-z0-9])[A-Za-z]{2,}(?![A-Za-z0-9])");

    private final Object2IntOpenHashMap<String> counts = new Object2IntOpenHashMap<>();
    private final Object2IntOpenHashMap<String> lowerCaseCounts = new Object2IntOpenHashMap<>();
    private long total;

    private WordFrequencies() {}

    static WordFrequencies count() {
        WordFrequencies frequencies = new WordFrequencies();
        for (String text : WordNet.get().text().toList()) {
            Matcher words = WORD.matcher(text);
            while (words.find()) {
                String word = words.group();
                String lowerCase = word.toLowerCase(Locale.ROOT);
                frequencies.counts.addTo(lowerCase, 1);
                if (word.equals(lowerCase)) {
                    frequencies.lowerCaseCounts.addTo(word, 1);
                }
                frequencies.total++;
            }
        }
        return frequencies;
    }

    /** The word's share of all words. */
    double share(String word) {
        return (double) counts.getInt(word) / total;
    }

    /** Common words, commonest first; proper names are left out. */
    Stream<String> commonestFirst() {
        return lowerCaseCounts.keySet().stream()
                .sorted(Comparator.<String>comparingInt(word -> -lowerCaseCounts.getInt(word))
                        .thenComparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder()));
    }
}
