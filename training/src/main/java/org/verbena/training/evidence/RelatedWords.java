package org.verbena.training.evidence;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.verbena.english.Neighbourhood;
import org.verbena.english.Neighbourhood.Link;
import org.verbena.english.Neighbourhood.Neighbour;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;

/** The words that WordNet ties to a word, each with a strength that falls with the rank of the senses involved. */
public final class RelatedWords {
    private static final List<PartOfSpeech> OPEN_CLASSES =
            List.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJECTIVE);
    private static final int SENSES_FOR_TWO_STEPS = 3;
    private static final Link[] TWO_STEP_LINKS =
            EnumSet.complementOf(EnumSet.of(Link.SYNONYM, Link.DERIVATION)).toArray(Link[]::new);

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
                double usualness = usualness(word, lemma, partOfSpeech);
                Neighbourhood around = new Neighbourhood(lemma, partOfSpeech);
                Stream.concat(
                                around.follow(Link.SYNONYM, Link.DERIVATION),
                                around.follow(SENSES_FOR_TWO_STEPS, TWO_STEP_LINKS))
                        .forEach(neighbour ->
                                add(ties, tie(neighbour.link()), neighbour.word(), strength(neighbour, usualness)));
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

    private static Tie tie(Link link) {
        return switch (link) {
            case SYNONYM -> Tie.SYNONYM;
            case DERIVATION -> Tie.DERIVATION;
            default -> Tie.TWO_STEPS;
        };
    }

    /** A link counts for less the rarer the senses that it joins. */
    private static double strength(Neighbour neighbour, double usualness) {
        double sense = fall(neighbour.senseRank());
        return switch (neighbour.link()) {
            case DERIVATION -> sense;
            case SYNONYM_OF_DERIVATION -> sense * fall(neighbour.ownRank());
            case DERIVATION_OF_SYNONYM -> usualness * sense / 2;
            case HYPONYM -> usualness * sense / 2 * fall(neighbour.ownRank());
            case SYNONYM, HYPERNYM, SIMILAR, ATTRIBUTE -> usualness * sense * fall(neighbour.ownRank());
        };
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
