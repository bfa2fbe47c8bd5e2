package org.verbena.training.embedding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.core.embedding.StartingVectors;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.paraphrase.ParaphraseFiles;
import org.verbena.training.paraphrase.WordNetParaphrases;
import org.verbena.training.vectors.UserVectors;

/** Trains the {@link JointEmbedding}. */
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
        Symbols symbols = new Symbols();
        PropertyRows properties = new PropertyRows(data, symbols);
        List<Task> tasks = new ArrayList<>();
        tasks.add(SentenceTask.of(data, options, symbols, properties));
        if (options == TrainingOptions.MINED) {
            tasks.add(MinedTask.of(data.mined(), symbols, properties));
        }
        tasks.add(entityClassPairs(data, symbols));
        tasks.add(wordNetPairs(data, symbols));
        paraphrases.forEach(file -> tasks.add(filePairs(file, symbols, progress)));

        StartingVectors start = userVectors == null
                ? StartingVectors.of(vectors, WIDTH)
                : UserVectors.read(userVectors, symbols.words().keySet(), vectors, WIDTH, progress);
        float[][] rows = startingRows(symbols, start, seed);
        new Trainer(rows, tasks).run(options, seed, threads, progress);

        Map<String, float[]> propertyRows = new LinkedHashMap<>();
        properties.nodes().forEach(property -> propertyRows.put(property.getURI(), rows[symbols.row(property)]));
        Map<String, float[]> wordRows = new LinkedHashMap<>();
        symbols.words().forEach((word, row) -> wordRows.put(word, rows[row]));
        return new JointEmbedding(propertyRows, wordRows, start);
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
        data.names().values().stream()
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
        symbols.words().forEach((word, row) -> start.of(word).ifPresent(vector -> rows[row] = vector));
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
