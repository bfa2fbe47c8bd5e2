package org.verbena.training.embedding;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.paraphrase.ParaphraseFiles;
import org.verbena.training.paraphrase.WordNetParaphrases;
import org.verbena.training.vectors.NamedVectors;
import org.verbena.training.vectors.StartingVectors;
import smile.math.MathEx;

/** Words and knowledge-base symbols in one space, where a property lies near the phrases that say it. Thread-safe. */
public final class JointEmbedding {
    public static final ModelKind<JointEmbedding> KIND =
            new ModelKind<>("joint-embedding", JointEmbedding.class, JointEmbedding::write, JointEmbedding::read);

    static final int WIDTH = 100;

    /** Rows with no pretrained vector start uniformly within this distance of 0. */
    private static final double INITIAL_RANGE = 0.05;

    private final Map<String, float[]> properties;
    private final Map<String, float[]> words;
    private final StartingVectors start;

    private JointEmbedding(Map<String, float[]> properties, Map<String, float[]> words, StartingVectors start) {
        this.properties = properties;
        this.words = words;
        this.start = start;
    }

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
                : StartingVectors.read(userVectors, symbols.words().keySet(), vectors, WIDTH, progress);
        float[][] rows = startingRows(symbols, start, seed);
        new Trainer(rows, tasks).run(options, seed, threads, progress);

        Map<String, float[]> propertyRows = new LinkedHashMap<>();
        properties.nodes().forEach(property -> propertyRows.put(property.getURI(), rows[symbols.row(property)]));
        Map<String, float[]> wordRows = new LinkedHashMap<>();
        symbols.words().forEach((word, row) -> wordRows.put(word, rows[row]));
        return new JointEmbedding(propertyRows, wordRows, start);
    }

    /** The paper's score of a phrase for a property: the dot product of their vectors. */
    public double score(Node property, String phrase) {
        return MathEx.dot(vector(property), vector(phrase));
    }

    /** A property's row of K; zeros for one that training did not see. */
    public float[] vector(Node property) {
        return properties.getOrDefault(property.getURI(), new float[WIDTH]).clone();
    }

    /** The sum of a phrase's rows of W. A word that training did not see has its starting vector. */
    public float[] vector(String phrase) {
        float[] sum = new float[WIDTH];
        for (String word : new LinkedHashSet<>(WordVectors.words(phrase))) {
            Optional.ofNullable(words.get(word))
                    .or(() -> start.of(word))
                    .ifPresent(row -> Trainer.addScaled(sum, 1, row));
        }
        return sum;
    }

    private void write(ModelOutput out) {
        NamedVectors.write(properties, out);
        NamedVectors.write(words, out);
        start.write(out);
    }

    private static JointEmbedding read(ModelInput in) {
        return new JointEmbedding(NamedVectors.read(in), NamedVectors.read(in), StartingVectors.read(in));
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
