package org.verbena.training.evidence;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.verbena.english.Derivation;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.Synset;
import org.verbena.english.WordNet;

/** The words that WordNet ties to a word, each with a strength that falls with the rank of the senses involved. */
public final class RelatedWords {
    private static final List<PartOfSpeech> OPEN_CLASSES =
            List.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJECTIVE);
    private static final int SENSES_FOR_TWO_STEPS = 3;
    private static final int MOST_HYPONYMS = 12;

    private final Map<String, Map<Tie, Map<String, Double>>> known = new ConcurrentHashMap<>();

    /** How two words are tied. */
    public enum Tie {
        SAME,
        DERIVATION,
        SYNONYM,
        /** A synonym of a derivation, a derivation of a synonym, or a word one level up or down. */
        TWO_STEPS
    }

    public Map<Tie, Map<String, Double>> of(String word) {
        return known.computeIfAbsent(word, RelatedWords::gather);
    }

    private static Map<Tie, Map<String, Double>> gather(String word) {
        Map<Tie, Map<String, Double>> ties = new EnumMap<>(Tie.class);
        add(ties, Tie.SAME, word, 1);
        for (PartOfSpeech partOfSpeech : OPEN_CLASSES) {
            String lemma = WordNet.get().lemma(word, partOfSpeech);
            if (WordNet.get().has(lemma, partOfSpeech)) {
                add(ties, Tie.SAME, lemma, 1);
                addSenses(ties, lemma, partOfSpeech, usualness(word, lemma, partOfSpeech));
                addDerivations(ties, lemma, partOfSpeech);
            }
        }
        return ties;
    }

    /** "class" is seldom a verb, so its verb senses count for little. */
    private static double usualness(String word, String lemma, PartOfSpeech partOfSpeech) {
        int most = OPEN_CLASSES.stream()
                .mapToInt(each -> WordNet.get().useCount(WordNet.get().lemma(word, each), each))
                .max()
                .orElse(0);
        return Math.sqrt((WordNet.get().useCount(lemma, partOfSpeech) + 1.0) / (most + 1.0));
    }

    private static void addSenses(
            Map<Tie, Map<String, Double>> ties, String lemma, PartOfSpeech partOfSpeech, double weight) {
        List<Synset> senses = WordNet.get().senses(lemma, partOfSpeech);
        for (int rank = 0; rank < senses.size(); rank++) {
            Synset sense = senses.get(rank);
            double strength = weight * fall(rank);
            addWords(ties, Tie.SYNONYM, sense, strength);
            if (rank < SENSES_FOR_TWO_STEPS) {
                Stream.of(sense.hypernyms(), sense.similar(), sense.attributes())
                        .flatMap(List::stream)
                        .forEach(other -> addWords(ties, Tie.TWO_STEPS, other, strength));
                sense.hyponyms().stream()
                        .limit(MOST_HYPONYMS)
                        .forEach(other -> addWords(ties, Tie.TWO_STEPS, other, strength / 2));
                for (String synonym : sense.words()) {
                    WordNet.get().derivations(synonym, partOfSpeech).stream()
                            .filter(derived -> derived.senseRank() == 0)
                            .forEach(derived -> add(ties, Tie.TWO_STEPS, derived.word(), strength / 2));
                }
            }
        }
    }

    private static void addDerivations(Map<Tie, Map<String, Double>> ties, String lemma, PartOfSpeech partOfSpeech) {
        for (Derivation derived : WordNet.get().derivations(lemma, partOfSpeech)) {
            add(ties, Tie.DERIVATION, derived.word(), fall(derived.senseRank()));
            if (derived.senseRank() < SENSES_FOR_TWO_STEPS) {
                addWords(ties, Tie.TWO_STEPS, derived.synset(), fall(derived.senseRank()));
            }
        }
    }

    /** A word counts less where this meaning is one of its rarer ones. */
    private static void addWords(Map<Tie, Map<String, Double>> ties, Tie tie, Synset meaning, double strength) {
        for (String word : meaning.words()) {
            int rank = WordNet.get().senses(word, meaning.partOfSpeech()).indexOf(meaning);
            add(ties, tie, word, strength * fall(Math.max(0, rank)));
        }
    }

    private static void add(Map<Tie, Map<String, Double>> ties, Tie tie, String word, double strength) {
        String lower = word.toLowerCase(Locale.ROOT);
        if (tie == Tie.SAME || !ties.getOrDefault(Tie.SAME, Map.of()).containsKey(lower)) {
            ties.computeIfAbsent(tie, each -> new TreeMap<>()).merge(lower, strength, Math::max);
        }
    }

    private static double fall(int rank) {
        return 1 / Math.sqrt(1.0 + rank);
    }
}
