package org.verbena.training.text;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;
import opennlp.tools.postag.DefaultPOSContextGenerator;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.TagDictionary;

/**
 * Gives the tags of OpenNLP's tagger with a beam of 1. Its model is a sum of feature weights, so those that a word
 * brings are looked up once for the word, not once for each use.
 */
final class Tagger {
    private static final Context SILENT = new Context(new int[0], new double[0]);

    private final AbstractModel model;
    private final Map<?, ?> weights;
    private final TagDictionary dictionary;
    private final POSContextGenerator features = new DefaultPOSContextGenerator(null);
    private final int[] everyTag;
    private final Tag[] merged;
    private final Context[] afterTag;
    private final Context[][] afterTags;
    private final Cues start;
    private final Cues end;

    Tagger(POSModel tags) {
        model = tags.getArtifact("pos.model");
        weights = (Map<?, ?>) model.getDataStructures()[1];
        dictionary = tags.getFactory().getTagDictionary();
        everyTag = IntStream.range(0, model.getNumOutcomes()).toArray();
        merged = new Tag[everyTag.length];
        afterTag = new Context[everyTag.length];
        afterTags = new Context[everyTag.length][everyTag.length];
        for (int first : everyTag) {
            merged[first] = Tag.ofPenn(penn(first));
            afterTag[first] = weight("t=" + penn(first));
            for (int second : everyTag) {
                afterTags[first][second] = weight("t2=" + penn(first) + "," + penn(second));
            }
        }
        start = cues("*SB*");
        end = cues("*SE*");
    }

    /** What a word says of its own tag and of its neighbours'. */
    record Cues(
            int[] allowed,
            float[] own,
            Context asPrevious,
            Context asSecondPrevious,
            Context asNext,
            Context asSecondNext) {}

    Cues cues(String word) {
        String[] listed = dictionary.getTags(word);
        int[] allowed = listed == null
                ? everyTag
                : Arrays.stream(listed).mapToInt(model::getIndex).toArray();
        float[] own = new float[allowed.length == 1 ? 0 : everyTag.length];
        if (allowed.length > 1) {
            for (String feature : features.getContext(0, new String[] {word}, new String[0], null)) {
                if (!feature.startsWith("p=") && !feature.startsWith("n=")) {
                    add(weight(feature), own);
                }
            }
        }
        return new Cues(
                allowed, own, weight("p=" + word), weight("pp=" + word), weight("n=" + word), weight("nn=" + word));
    }

    Tag[] tag(Word[] words) {
        int[] outcomes = outcomes(words);
        Tag[] tags = new Tag[words.length];
        Arrays.setAll(tags, i -> merged[outcomes[i]]);
        return tags;
    }

    int[] outcomes(Word[] words) {
        int[] tags = new int[words.length];
        float[] scores = new float[everyTag.length];
        for (int i = 0; i < words.length; i++) {
            Cues cues = words[i].cues;
            if (cues.allowed().length == 1) {
                tags[i] = cues.allowed()[0];
                continue;
            }
            System.arraycopy(cues.own(), 0, scores, 0, scores.length);
            add((i > 0 ? words[i - 1].cues : start).asPrevious(), scores);
            if (i > 0) {
                add(afterTag[tags[i - 1]], scores);
                add((i > 1 ? words[i - 2].cues : start).asSecondPrevious(), scores);
            }
            if (i > 1) {
                add(afterTags[tags[i - 2]][tags[i - 1]], scores);
            }
            add((i + 1 < words.length ? words[i + 1].cues : end).asNext(), scores);
            if (i + 1 < words.length) {
                add((i + 2 < words.length ? words[i + 2].cues : end).asSecondNext(), scores);
            }
            tags[i] = best(cues.allowed(), scores);
        }
        return tags;
    }

    String penn(int outcome) {
        return model.getOutcome(outcome);
    }

    private Context weight(String feature) {
        return weights.get(feature) instanceof Context context ? context : SILENT;
    }

    private static void add(Context weight, float[] scores) {
        int[] outcomes = weight.getOutcomes();
        double[] values = weight.getParameters();
        for (int i = 0; i < outcomes.length; i++) {
            scores[outcomes[i]] += (float) values[i];
        }
    }

    private static int best(int[] allowed, float[] scores) {
        int best = allowed[0];
        for (int tag : allowed) {
            if (scores[tag] > scores[best]) {
                best = tag;
            }
        }
        return best;
    }
}
