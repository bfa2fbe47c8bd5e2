package org.verbena.training.evaluation;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordClasses;
import org.verbena.english.WordNet;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;

/** A phrase as the scorer compares it: by the stems of its words, without copulas and articles. */
public record StemmedPhrase(String text, Direction direction, List<String> stems, String exact) {
    private static final Pattern NOT_A_WORD = Pattern.compile("\\W+", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Set<String> FILLERS = Set.of("a", "an", "the", "be", "is", "are", "was", "were", "been");

    /** A longer phrase holds a gold one only by chance. */
    private static final int MAX_WORDS = 6;

    public static StemmedPhrase of(Phrase phrase) {
        return of(phrase.text(), phrase.direction());
    }

    public static StemmedPhrase of(String text, Direction direction) {
        List<String> words = Arrays.stream(NOT_A_WORD.split(text.toLowerCase(Locale.ROOT)))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .toList();
        List<String> stems = words.stream().map(StemmedPhrase::stem).toList();
        boolean passive = words.size() == 2 && words.get(1).equals("by") && WordClasses.isParticiple(words.get(0));
        String exact = passive ? stems.subList(0, 1) + " " + direction.reversed() : stems + " " + direction;
        return new StemmedPhrase(text, direction, stems, exact);
    }

    /** The paper's soft match: the gold phrase's stems stand together in this one, whatever the direction. */
    boolean holds(StemmedPhrase gold) {
        return stems.size() <= MAX_WORDS && Collections.indexOfSubList(stems, gold.stems) >= 0;
    }

    /** The same stems and direction, with a passive read as its active. */
    boolean isExactly(StemmedPhrase gold) {
        return exact.equals(gold.exact);
    }

    @Override
    public String toString() {
        return direction == Direction.FORWARD ? text : text + " (inverse)";
    }

    private static String stem(String word) {
        String stem = word.equals("children") ? "child" : word;
        if (stem.endsWith("ing") && stem.length() > 4) {
            stem = stem.substring(0, stem.length() - 3);
        } else if (stem.endsWith("ed") && !stem.endsWith("eed") && stem.length() > 3) {
            stem = stem.substring(0, stem.length() - 2);
        } else if (stem.endsWith("s") && !stem.endsWith("ss") && stem.length() > 3) {
            stem = stem.substring(0, stem.length() - 1);
        } else if (!WordNet.get().has(stem, PartOfSpeech.VERB)) {
            stem = WordNet.get().lemma(stem, PartOfSpeech.VERB);
        }
        int end = stem.length();
        while (end > 2 && stem.charAt(end - 1) == 'e') {
            end--;
        }
        if (end > 2 && stem.charAt(end - 1) == stem.charAt(end - 2)) {
            end--;
        }
        return stem.charAt(end - 1) == 'y' ? stem.substring(0, end - 1) + 'i' : stem.substring(0, end);
    }
}
