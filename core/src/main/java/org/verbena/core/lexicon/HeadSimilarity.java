package org.verbena.core.lexicon;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbena.english.Neighbourhood;
import org.verbena.english.Neighbourhood.Link;
import org.verbena.english.Neighbourhood.Neighbour;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.vectors.WordVectors;

/** How near in meaning other heads are to one head: by WordNet where it links them, else by their vectors. */
final class HeadSimilarity {
    private static final int SENSES = 4;
    private static final double SYNONYM = 0.85;
    private static final double DERIVATION = 0.8;
    private static final double HYPERNYM = 0.6;
    /** Each sense of a word counts for this share of the more common one before it. */
    private static final double SENSE_RANK_DECAY = 0.8;
    /** Unrelated words reach about this cosine. */
    private static final double CHANCE_COSINE = 0.3;
    /** Vectors also put opposites close, so they never count as much as the word itself. */
    private static final double MAX_VECTOR_SIMILARITY = 0.9;

    private final Map<String, Double> linked = new HashMap<>();
    private final float @Nullable [] vector;

    HeadSimilarity(CanonicalPhrase phrase, WordVectors vectors) {
        String head = phrase.head();
        vector = vectors.of(head).orElse(null);
        linked.put(key(head), 1.0);
        if (phrase.form() == CanonicalPhrase.Form.NOUN) {
            link(head, PartOfSpeech.NOUN);
        } else {
            link(head, PartOfSpeech.VERB);
            link(head + " " + phrase.marker(), PartOfSpeech.VERB);
            link(head, PartOfSpeech.ADJECTIVE);
        }
    }

    /** "birth place" and "Birthplace" are one head. */
    static String key(String head) {
        return head.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
    }

    /** From 0 to 1. */
    double to(String key, Optional<float[]> otherVector) {
        double byVector = vector == null || otherVector.isEmpty() ? 0 : rescaled(dot(vector, otherVector.get()));
        double byWordNet = linked.getOrDefault(key, 0.0);
        // WordNet links rare senses too, so a link counts in full only where the vectors agree.
        return byWordNet == 1 ? 1 : Math.max(byVector, byWordNet * (0.75 + 0.25 * Math.min(1, 2 * byVector)));
    }

    private void link(String lemma, PartOfSpeech partOfSpeech) {
        Neighbourhood around = new Neighbourhood(lemma, partOfSpeech);
        Stream.concat(
                        around.follow(SENSES, Link.SYNONYM, Link.HYPERNYM, Link.ATTRIBUTE),
                        around.follow(Link.DERIVATION))
                .forEach(neighbour -> linked.merge(key(neighbour.word()), weight(neighbour), Math::max));
    }

    /** A link counts for less the rarer the senses that it joins. */
    private static double weight(Neighbour neighbour) {
        double weight = Math.pow(SENSE_RANK_DECAY, neighbour.senseRank())
                * switch (neighbour.link()) {
                    case SYNONYM -> SYNONYM;
                    case HYPERNYM -> HYPERNYM;
                    default -> DERIVATION;
                };
        return neighbour.link() == Link.DERIVATION ? weight : weight * Math.pow(SENSE_RANK_DECAY, neighbour.ownRank());
    }

    private static double rescaled(double cosine) {
        return MAX_VECTOR_SIMILARITY * Math.max(0, (cosine - CHANCE_COSINE) / (1 - CHANCE_COSINE));
    }

    private static double dot(float[] a, float[] b) {
        float sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
