package org.verbena.training.embedding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.core.embedding.StartingVectors;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.paraphrase.ParaphraseFiles;
import org.verbena.training.paraphrase.WordNetParaphrases;
import org.verbena.training.vectors.UserVectors;

/**
 * Trains the {@link JointEmbedding}. Its half for use is the paper's model, trained also on the mined phrases. Text
 * draws a property towards whatever is said of its pairs, so the half for meaning sees only names and the thesaurus.
 */
public final class EmbeddingTraining {
    static final int WIDTH = 100;

    /** Rows with no pretrained vector start uniformly within this distance of 0. */
    private static final double INITIAL_RANGE = 0.05;

    private EmbeddingTraining() {}

    /**
     * The same data and seed give the same embedding on any number of threads.
     *
     * @param userVectors a GloVe, word2vec or fastText file that seeds the words in place of the default vectors
     * @param paraphrases PPDB or two-column files, or folders of them
     */
    public static JointEmbedding train(
            EmbeddingData data,
            TrainingOptions options,
            WordVectors vectors,
            @Nullable Path userVectors,
            List<Path> paraphrases,
            long seed,
            int threads,
            Progress progress) {
        Half ofUse = new Half(data);
        ofUse.tasks.add(SentenceTask.of(data, options, ofUse.symbols, ofUse.properties));
        if (options == TrainingOptions.MINED) {
            ofUse.tasks.add(MinedTask.of(data.mined(), ofUse.symbols, ofUse.properties));
        }
        ofUse.tasks.add(entityClassPairs(data, ofUse.symbols));
        ofUse.tasks.add(wordNetPairs(data, ofUse.symbols));
        paraphrases.forEach(file -> ofUse.tasks.add(filePairs(file, ofUse.symbols, progress)));

        EmbeddingData words = new EmbeddingData(List.of(), data.names(), data.wordings(), List.of(), data.thesaurus());
        Half ofMeaning = new Half(words);
        if (options == TrainingOptions.MINED) {
            ofMeaning.tasks.add(SentenceTask.of(words, options, ofMeaning.symbols, ofMeaning.properties));
            ofMeaning.tasks.add(RelationTask.of(words, ofMeaning.symbols, ofMeaning.properties));
            ofMeaning.tasks.add(wordNetPairs(words, ofMeaning.symbols));
        }

        StartingVectors start = userVectors == null
                ? StartingVectors.of(vectors, WIDTH)
                : UserVectors.read(userVectors, plainWords(ofUse.symbols, ofMeaning.symbols), vectors, WIDTH, progress);
        JointEmbedding use = ofUse.train(start, options, seed, threads, progress);
        return options == TrainingOptions.PAPER
                ? use
                : use.beside(withNameless(ofMeaning.train(start, options, seed, threads, Progress.SILENT), data));
    }

    /** The rows of one half of the embedding, and what they are trained on. */
    private static final class Half {
        final Symbols symbols = new Symbols();
        final List<Task> tasks = new ArrayList<>();
        final PropertyRows properties;

        Half(EmbeddingData data) {
            this.properties = new PropertyRows(data, symbols);
        }

        JointEmbedding train(
                StartingVectors start, TrainingOptions options, long seed, int threads, Progress progress) {
            float[][] rows = startingRows(symbols, start, seed);
            new Trainer(rows, tasks).run(options, seed, threads, progress);
            Map<String, float[]> propertyRows = new LinkedHashMap<>();
            for (Node property : properties.nodes()) {
                float[] sum = new float[WIDTH];
                Arrays.stream(properties.bag(properties.number(property)))
                        .forEach(row -> WordVectors.add(rows[row], sum));
                propertyRows.put(property.getURI(), sum);
            }
            Map<String, float[]> wordRows = new LinkedHashMap<>();
            symbols.words().forEach((word, row) -> wordRows.put(word, rows[row]));
            return new JointEmbedding(propertyRows, wordRows, start);
        }
    }

    /** A property without a name means the mean of the phrases that were mined for it. */
    private static JointEmbedding withNameless(JointEmbedding meaning, EmbeddingData data) {
        Map<String, float[]> sums = new LinkedHashMap<>();
        for (Mined mined : data.mined()) {
            if (!data.wordings().containsKey(mined.property())) {
                float[] sum = sums.computeIfAbsent(mined.property().getURI(), each -> new float[WIDTH]);
                WordVectors.unit(meaning.vector(mined.phrase()))
                        .ifPresent(vector -> Trainer.addScaled(sum, mined.count(), vector));
            }
        }
        sums.values().forEach(WordVectors::unit);
        return meaning.withProperties(sums);
    }

    private static Set<String> plainWords(Symbols... all) {
        return Stream.of(all)
                .flatMap(symbols ->
                        Stream.concat(symbols.words().keySet().stream(), symbols.nameWords().keySet().stream()))
                .filter(JointEmbedding::isWord)
                .collect(Collectors.toSet());
    }

    private static Task entityClassPairs(EmbeddingData data, Symbols symbols) {
        ParaphraseTask task = new ParaphraseTask(symbols);
        data.facts().stream()
                .flatMap(fact -> Stream.of(fact.subject(), fact.object()))
                .forEach(entity -> entity.classes().forEach(name -> task.add(entity.label(), name)));
        return task;
    }

    private static Task wordNetPairs(EmbeddingData data, Symbols symbols) {
        Set<String> heads = new TreeSet<>();
        data.wordings().values().stream()
                .flatMap(List::stream)
                .forEach(wording ->
                        heads.addAll(WordVectors.words(wording.phrase().head())));
        data.mined().stream()
                .map(Mined::phrase)
                .distinct()
                .forEach(phrase -> heads.addAll(WordVectors.words(phrase.head())));
        ParaphraseTask task = new ParaphraseTask(symbols);
        heads.forEach(head -> WordNetParaphrases.of(head).forEach(paraphrase -> task.add(head, paraphrase)));
        return task;
    }

    private static Task filePairs(Path file, Symbols symbols, Progress progress) {
        ParaphraseTask task = new ParaphraseTask(symbols);
        ParaphraseFiles.read(file, task::add);
        progress.note(String.format(Locale.ROOT, "Paraphrase pairs from %s: %,d", file, task.size()));
        return task;
    }

    private static float[][] startingRows(Symbols symbols, StartingVectors start, long seed) {
        float[][] rows = new float[symbols.size()][];
        for (Map<String, Integer> words : List.of(symbols.words(), symbols.nameWords())) {
            words.forEach((word, row) -> {
                if (JointEmbedding.isWord(word)) {
                    start.of(word).ifPresent(vector -> rows[row] = vector);
                } else {
                    rows[row] = new float[WIDTH];
                }
            });
        }
        SplittableRandom random = new SplittableRandom(seed);
        for (int row = 0; row < rows.length; row++) {
            if (rows[row] == null) {
                rows[row] = new float[WIDTH];
                for (int i = 0; i < WIDTH; i++) {
                    rows[row][i] = (float) random.nextDouble(-INITIAL_RANGE, INITIAL_RANGE);
                }
            }
        }
        return rows;
    }
}
