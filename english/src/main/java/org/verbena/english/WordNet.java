package org.verbena.english;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** WordNet 3.1. Thread-safe, and loaded on first use. Words are looked up in any case, with spaces. */
public final class WordNet {
    private static final WordNet INSTANCE = new WordNet();

    /** Regular endings and what replaces them. {@link #lemma} must know which forms are regular, to weigh them. */
    private static final Map<PartOfSpeech, List<Ending>> ENDINGS = Map.of(
            PartOfSpeech.NOUN, endings("s= ses=s xes=x zes=z ches=ch shes=sh men=man ies=y"),
            PartOfSpeech.VERB, endings("s= ies=y es= ied=y ed=e ed= ing=e ing="),
            PartOfSpeech.ADJECTIVE, endings("er=e est=e er= est="),
            PartOfSpeech.ADVERB, List.of());

    private final Cache<Word, String> knownLemmas =
            Caffeine.newBuilder().maximumSize(100_000).executor(Runnable::run).build();

    private WordNet() {}

    public static WordNet get() {
        return INSTANCE;
    }

    public boolean has(String lemma, PartOfSpeech partOfSpeech) {
        return !WordNetDatabase.senses(lemma, partOfSpeech).isEmpty();
    }

    /**
     * The dictionary form of a word, or the word itself if it is unknown. Where there are two, as "found" and "find"
     * for "found", it is the more common.
     */
    public String lemma(String word, PartOfSpeech partOfSpeech) {
        return knownLemmas.get(new Word(word, partOfSpeech), asked -> findLemma(word, partOfSpeech));
    }

    private String findLemma(String word, PartOfSpeech partOfSpeech) {
        String form = word.toLowerCase(Locale.ROOT);
        List<String> lemmas = new ArrayList<>();
        if (has(form, partOfSpeech)) {
            lemmas.add(form);
        }
        WordNetDatabase.irregularForm(form, partOfSpeech)
                .map(WordNetDatabase.IrregularForm::lemma)
                .filter(lemma -> has(lemma, partOfSpeech))
                .ifPresent(lemmas::add);
        // Many plurals have entries of their own ("years"), but a verb that looks inflected ("seed") is not.
        if (lemmas.isEmpty() || (partOfSpeech == PartOfSpeech.NOUN && !form.endsWith("ss"))) {
            ENDINGS.getOrDefault(partOfSpeech, List.of()).stream()
                    .filter(ending -> form.endsWith(ending.inflected()))
                    .map(ending -> ending.undo(form))
                    .filter(lemma -> lemma.length() > 1 && has(lemma, partOfSpeech))
                    .findFirst()
                    .ifPresent(lemmas::add);
        }
        return lemmas.stream()
                .max(Comparator.comparingInt(lemma -> useCount(lemma, partOfSpeech)))
                .orElse(word);
    }

    /** How often the lemma occurs as this part of speech in WordNet's tagged corpus. */
    public int useCount(String lemma, PartOfSpeech partOfSpeech) {
        return WordNetDatabase.useCount(lemma, partOfSpeech);
    }

    /** Every lemma, in lower case and alphabetical order. */
    public List<String> lemmas(PartOfSpeech partOfSpeech) {
        return WordNetDatabase.lemmas(partOfSpeech).toList();
    }

    /** A lemma's meanings, the most common first. */
    public List<Synset> senses(String lemma, PartOfSpeech partOfSpeech) {
        return WordNetDatabase.senses(lemma, partOfSpeech).stream()
                .map(WordNetDatabase::synset)
                .toList();
    }

    /** Every meaning, in the order of their ids. */
    public List<Synset> synsets(PartOfSpeech partOfSpeech) {
        return WordNetDatabase.synsets(partOfSpeech).toList();
    }

    /** All entries with their glosses and markup, for use as a sample of English text. */
    public Stream<String> text() {
        return Stream.of("data.noun", "data.verb", "data.adj", "data.adv").map(WordNetDatabase::file);
    }

    private static List<Ending> endings(String pairs) {
        return Stream.of(StringUtils.split(pairs))
                .map(pair -> new Ending(StringUtils.substringBefore(pair, '='), StringUtils.substringAfter(pair, '=')))
                .toList();
    }

    private record Word(String lemma, PartOfSpeech partOfSpeech) {}

    private record Ending(String inflected, String plain) {
        String undo(String form) {
            return form.substring(0, form.length() - inflected.length()) + plain;
        }
    }
}
