package org.verbena.training.text;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;
import opennlp.tools.postag.POSModel;
import opennlp.tools.util.featuregen.FeatureGeneratorUtil;
import org.apache.commons.lang3.StringUtils;

/**
 * Gives the tags of OpenNLP's tagger with a beam of 1, among those that {@link UniversalTags#possible} allows. The model
 * is a sum of feature weights, so those that depend on a word are summed once for the word, not once for each use.
 */
final class Tagger {
    /** The features that name a neighbour: the word before, two before, after and two after. */
    private static final List<String> NEIGHBOURS = List.of("p1w", "p2w", "n1w", "n2w");

    /** The features that mark the first, second and third word of a sentence. */
    private static final List<String> POSITIONS = List.of("S", "p1S", "p2S");

    private static final int MAX_AFFIX_LENGTH = 4;

    /** The model's tags, by their numbers. */
    private final String[] labels;

    private final int width;
    private final float[] zeros;
    private final Map<String, float[]> asNeighbour = new HashMap<>();
    private final Map<String, Map<String, Context>> weights = new HashMap<>();

    /** Each tag's score by the two tags before; the last index stands for the start of the sentence. */
    private final float[][][] afterTags;

    private final float[][] byPosition;

    private Tagger(String[] labels) {
        this.labels = labels;
        width = labels.length;
        zeros = new float[NEIGHBOURS.size() * width];
        afterTags = new float[width + 1][width + 1][width];
        byPosition = new float[POSITIONS.size()][width];
    }

    static Tagger of(POSModel tags) {
        AbstractModel model = tags.getArtifact("pos.model");
        Tagger tagger = new Tagger(IntStream.range(0, model.getNumOutcomes())
                .mapToObj(model::getOutcome)
                .toArray(String[]::new));
        ((Map<?, ?>) model.getDataStructures()[1])
                .forEach((feature, weight) -> tagger.index((String) feature, (Context) weight));
        tagger.sumFeaturesOfContext();
        return tagger;
    }

    private void sumFeaturesOfContext() {
        for (int at = 0; at < POSITIONS.size(); at++) {
            add(POSITIONS.get(at), "begin", byPosition[at]);
        }
        for (int first = 0; first <= width; first++) {
            for (int second = 0; second < width; second++) {
                add("t", labels[second], afterTags[first][second]);
                if (first < width) {
                    add("t2", labels[first] + "," + labels[second], afterTags[first][second]);
                }
            }
        }
    }

    /** The tags that a word may have, its score for each tag, and what it adds to its neighbours' scores. */
    record Cues(int[] allowed, float[] own, float[] asNeighbour) {}

    Cues cues(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        Predicate<String> possible = UniversalTags.possible(word);
        int[] allowed = IntStream.range(0, width)
                .filter(tag -> possible.test(labels[tag]))
                .toArray();
        return new Cues(allowed, own(word, lower), asNeighbour.getOrDefault(lower, zeros));
    }

    /** The Universal Dependencies tag of each word. */
    String[] tag(Token[] words) {
        int[] numbers = new int[words.length];
        String[] tags = new String[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = best(words, i, numbers);
            tags[i] = labels[numbers[i]];
        }
        return tags;
    }

    private int best(Token[] words, int at, int[] tags) {
        float[] own = words[at].cues.own();
        float[] history = afterTags[at > 1 ? tags[at - 2] : width][at > 0 ? tags[at - 1] : width];
        float[] before = neighbour(words, at - 1);
        float[] twoBefore = neighbour(words, at - 2);
        float[] after = neighbour(words, at + 1);
        float[] twoAfter = neighbour(words, at + 2);
        float[] position = at < byPosition.length ? byPosition[at] : zeros;
        int best = 0;
        float bestScore = Float.NEGATIVE_INFINITY;
        for (int tag : words[at].cues.allowed()) {
            float score = own[tag]
                    + position[tag]
                    + history[tag]
                    + before[tag]
                    + twoBefore[width + tag]
                    + after[2 * width + tag]
                    + twoAfter[3 * width + tag];
            if (score > bestScore) {
                best = tag;
                bestScore = score;
            }
        }
        return best;
    }

    private float[] neighbour(Token[] words, int at) {
        return at >= 0 && at < words.length ? words[at].cues.asNeighbour() : zeros;
    }

    /** Sums the features that depend on the word alone. */
    private float[] own(String word, String lower) {
        float[] scores = new float[width];
        String shape = FeatureGeneratorUtil.tokenFeature(word);
        add("def", "", scores);
        add("w", lower, scores);
        add("wc", shape, scores);
        add("w&c", lower + "," + shape, scores);
        for (int length = 1; length <= Math.min(MAX_AFFIX_LENGTH, word.length()); length++) {
            add("suf", StringUtils.right(word, length), scores);
            add("pre", StringUtils.left(word, length), scores);
        }
        return scores;
    }

    private void index(String feature, Context weight) {
        String kind = StringUtils.substringBefore(feature, '=');
        String value = StringUtils.substringAfter(feature, '=');
        int place = NEIGHBOURS.indexOf(kind);
        if (place >= 0) {
            add(weight, asNeighbour.computeIfAbsent(value, each -> new float[zeros.length]), place * width);
        } else {
            weights.computeIfAbsent(kind, each -> new HashMap<>()).put(value, weight);
        }
    }

    private void add(String kind, String value, float[] scores) {
        Context weight = weights.getOrDefault(kind, Map.of()).get(value);
        if (weight != null) {
            add(weight, scores, 0);
        }
    }

    private static void add(Context weight, float[] scores, int offset) {
        int[] outcomes = weight.getOutcomes();
        double[] values = weight.getParameters();
        for (int i = 0; i < outcomes.length; i++) {
            scores[offset + outcomes[i]] += (float) values[i];
        }
    }
}
