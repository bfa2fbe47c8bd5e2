package org.verbena.english;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** WordNet 3.1. Thread-safe; each of its files is loaded on first use. Words are looked up in any case, with spaces. */
public final class WordNet {
    private static final WordNet INSTANCE = new WordNet();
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
        return entry(lemma, partOfSpeech).isPresent();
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
        WordNetFile.named(partOfSpeech.fileName() + ".exc")
                .lineOf(key(form))
                .map(line -> StringUtils.split(line)[1].replace('_', ' '))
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
        return Uses.COUNTS.getOrDefault(new Word(key(lemma), partOfSpeech), 0);
    }

    /** Every lemma, in lower case and alphabetical order. */
    public List<String> lemmas(PartOfSpeech partOfSpeech) {
        return index(partOfSpeech)
                .lines()
                .map(line -> StringUtils.substringBefore(line, ' ').replace('_', ' '))
                .toList();
    }

    /** A lemma's meanings, the most common first. */
    public List<Synset> senses(String lemma, PartOfSpeech partOfSpeech) {
        return entry(lemma, partOfSpeech).map(StringUtils::split).stream()
                .flatMap(fields -> Arrays.stream(fields, fields.length - Integer.parseInt(fields[2]), fields.length))
                .map(offset -> Synset.at(partOfSpeech, Integer.parseInt(offset)))
                .toList();
    }

    /** Every meaning, in the order of their ids. */
    public List<Synset> synsets(PartOfSpeech partOfSpeech) {
        return WordNetFile.named("data." + partOfSpeech.fileName())
                .lines()
                .map(Synset::new)
                .toList();
    }

    /** The words related to a lemma by derivation, each once, by the rank of the first sense that leads to it. */
    public List<Derivation> derivations(String lemma, PartOfSpeech partOfSpeech) {
        Map<Word, Derivation> found = new LinkedHashMap<>();
        List<Synset> senses = senses(lemma, partOfSpeech);
        for (int rank = 0; rank < senses.size(); rank++) {
            Synset sense = senses.get(rank);
            for (Synset.Pointer pointer : sense.pointers("+")) {
                if (pointer.fromWord() > 0
                        && sense.words().get(pointer.fromWord() - 1).equalsIgnoreCase(lemma)) {
                    Synset target = pointer.target();
                    String word = target.words().get(pointer.toWord() - 1).toLowerCase(Locale.ROOT);
                    found.putIfAbsent(
                            new Word(word, target.partOfSpeech()),
                            new Derivation(word, target.partOfSpeech(), rank, target));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static Optional<String> entry(String lemma, PartOfSpeech partOfSpeech) {
        return index(partOfSpeech).lineOf(key(lemma));
    }

    private static WordNetFile index(PartOfSpeech partOfSpeech) {
        return WordNetFile.named("index." + partOfSpeech.fileName());
    }

    private static String key(String lemma) {
        return lemma.toLowerCase(Locale.ROOT).replace(' ', '_');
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

    /** Loaded on first use. */
    private static final class Uses {
        static final Map<Word, Integer> COUNTS = read();

        private static Map<Word, Integer> read() {
            Map<Word, Integer> counts = new HashMap<>();
            WordNetFile.named("cntlist.rev").lines().forEach(line -> {
                int end = line.indexOf('%');
                counts.merge(
                        new Word(line.substring(0, end), PartOfSpeech.ofCode(line.charAt(end + 1))),
                        Integer.parseInt(StringUtils.substringAfterLast(line.strip(), ' ')),
                        Integer::sum);
            });
            return counts;
        }
    }
}
