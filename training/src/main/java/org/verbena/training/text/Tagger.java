package org.verbena.training.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.TagDictionary;
import org.apache.commons.lang3.StringUtils;

/**
 * Gives the tags of OpenNLP's tagger with a beam of 1. Its model is a sum of feature weights, so those that a word
 * brings are gathered once for the word, not once for each use.
 */
final class Tagger {
    /** The features that name a neighbour: the word before, two before, after and two after. */
    private static final List<String> NEIGHBOURS = List.of("p", "pp", "n", "nn");

    private static final int LONGEST_AFFIX = 4;

    private final AbstractModel model;
    private final TagDictionary dictionary;
    private final int width;
    private final int[] everyTag;
    private final Tag[] merged;
    private final float[] silent;
    private final Map<String, float[]> asNeighbour = new HashMap<>();
    private final Map<String, Map<String, Context>> weights = new HashMap<>();

    /** By the two tags before; the last index stands for the start of the sentence. */
    private final float[][][] afterTags;

    private final float[] start;
    private final float[] end;

    Tagger(POSModel tags) {
        model = tags.getArtifact("pos.model");
        dictionary = tags.getFactory().getTagDictionary();
        width = model.getNumOutcomes();
        everyTag = IntStream.range(0, width).toArray();
        merged =
                IntStream.range(0, width).mapToObj(tag -> Tag.ofPenn(penn(tag))).toArray(Tag[]::new);
        silent = new float[NEIGHBOURS.size() * width];
        ((Map<?, ?>) model.getDataStructures()[1])
                .forEach((feature, weight) -> file((String) feature, (Context) weight));
        start = asNeighbour.getOrDefault("*SB*", silent);
        end = asNeighbour.getOrDefault("*SE*", silent);
        afterTags = new float[width + 1][width + 1][width];
        for (int first = 0; first <= width; first++) {
            for (int second : everyTag) {
                add("t", penn(second), afterTags[first][second]);
                if (first < width) {
                    add("t2", penn(first) + "," + penn(second), afterTags[first][second]);
                }
            }
        }
    }

    /** The tags that a word may have, what it says for each, and what it says for its neighbours'. */
    record Cues(int[] allowed, float[] own, float[] asNeighbour) {}

    Cues cues(String word) {
        String[] listed = dictionary.getTags(word);
        int[] allowed = listed == null
                ? everyTag
                : Arrays.stream(listed).mapToInt(model::getIndex).toArray();
        return new Cues(allowed, allowed.length == 1 ? silent : own(word), asNeighbour.getOrDefault(word, silent));
    }

    Tag[] tag(Token[] words) {
        int[] outcomes = outcomes(words);
        Tag[] tags = new Tag[words.length];
        Arrays.setAll(tags, i -> merged[outcomes[i]]);
        return tags;
    }

    int[] outcomes(Token[] words) {
        int[] tags = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            int[] allowed = words[i].cues.allowed();
            tags[i] = allowed.length == 1 ? allowed[0] : best(words, i, tags);
        }
        return tags;
    }

    String penn(int outcome) {
        return model.getOutcome(outcome);
    }

    private int best(Token[] words, int at, int[] tags) {
        float[] own = words[at].cues.own();
        float[] history = afterTags[at > 1 ? tags[at - 2] : width][at > 0 ? tags[at - 1] : width];
        float[] before = neighbour(words, at - 1);
        float[] twoBefore = neighbour(words, at - 2);
        float[] after = neighbour(words, at + 1);
        float[] twoAfter = neighbour(words, at + 2);
        int best = 0;
        float bestScore = Float.NEGATIVE_INFINITY;
        for (int tag : words[at].cues.allowed()) {
            float score = own[tag]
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
        if (at >= 0 && at < words.length) {
            return words[at].cues.asNeighbour();
        }
        return at == -1 ? start : at == words.length ? end : silent;
    }

    /** The features of OpenNLP's default context generator that look at the word alone. */
    private float[] own(String word) {
        float[] scores = new float[width];
        add("default", "", scores);
        add("w", word, scores);
        for (int length = 1; length <= LONGEST_AFFIX; length++) {
            add("suf", StringUtils.right(word, length), scores);
            add("pre", StringUtils.left(word, length), scores);
        }
        if (word.indexOf('-') >= 0) {
            add("h", "", scores);
        }
        if (holds(word, 'A', 'Z')) {
            add("c", "", scores);
        }
        if (holds(word, '0', '9')) {
            add("d", "", scores);
        }
        return scores;
    }

    private void file(String feature, Context weight) {
        String kind = StringUtils.substringBefore(feature, '=');
        String value = StringUtils.substringAfter(feature, '=');
        int place = NEIGHBOURS.indexOf(kind);
        if (place >= 0) {
            add(weight, asNeighbour.computeIfAbsent(value, each -> new float[silent.length]), place * width);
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

    private static boolean holds(String word, char from, char to) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) >= from && word.charAt(i) <= to) {
                return true;
            }
        }
        return false;
    }
}
