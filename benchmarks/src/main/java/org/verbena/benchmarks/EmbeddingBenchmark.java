package org.verbena.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.benchmarks.Result.Target;
import org.verbena.english.phrase.Wording;
import org.verbena.english.vectors.WordVectors;
import org.verbena.store.Progress;
import org.verbena.training.embedding.EmbeddingData;
import org.verbena.training.embedding.EmbeddingData.Fact;
import org.verbena.training.embedding.EmbeddingTraining;
import org.verbena.training.embedding.GeneratedSentences;
import org.verbena.training.embedding.TrainingOptions;
import org.verbena.training.learning.BuildInputs;
import org.verbena.training.learning.EmbeddingExamples;
import org.verbena.training.paraphrase.ParaphraseFiles;
import org.verbena.training.vectors.DefaultVectors;

/** Training the joint embedding on the facts that a build samples and the phrases that it mines. */
final class EmbeddingBenchmark {
    private static final int EPOCHS = 5;
    private static final int PAPERS_PAIRS = 4_100_000;
    private static final double PAPERS_SECONDS = 15 * 3600;

    private EmbeddingBenchmark() {}

    /**
     * Trains as a build does. Both times run from the raw input to the finished model, and both rates count only the
     * generated sentences: our mined phrases and paraphrases take time, but are not counted.
     */
    static List<Result> rate(Workspace workspace) throws IOException {
        EmbeddingData data = data(workspace);
        WordVectors vectors = DefaultVectors.load(Progress.SILENT);
        List<String> sentences = labelledSentences(data);
        double fastText = workspace.seconds(workspace.command(
                List.of("fasttext supervised -loss ns -neg 1 -dim 100 -verbose 0 -output fasttext".split(" ")),
                List.of("-epoch", EPOCHS, "-thread", workspace.inputs().threads()),
                List.of("-input", Files.write(workspace.file("sentences.txt"), sentences))));
        double ours =
                Timing.of(() -> train(data, TrainingOptions.MINED, vectors, List.of(), workspace, Progress.SILENT));
        double examples = (double) EPOCHS * sentences.size();
        return List.of(new Result(
                "Joint embedding",
                examples / ours,
                "`fasttext supervised`",
                examples / fastText,
                "examples/s",
                Target.atLeast(1)));
    }

    /** Trains as the paper does, without the mined phrases. */
    static List<Result> atThePapersSize(Workspace workspace) throws IOException {
        EmbeddingData data = data(workspace);
        Path paraphrases = phrasePairs(PAPERS_PAIRS - labelledSentences(data).size(), workspace);
        WordVectors vectors = DefaultVectors.load(Progress.SILENT);
        AtomicLong examples = new AtomicLong();
        double ours = Timing.of(() -> train(
                data,
                TrainingOptions.PAPER,
                vectors,
                List.of(paraphrases),
                workspace,
                (name, steps) -> examples::addAndGet));
        String work = String.format(Locale.ROOT, "Training on %,d pairs, %d epochs", examples.get() / EPOCHS, EPOCHS);
        return List.of(new Result(work, ours, "the paper's report, on its machines", PAPERS_SECONDS, "s", Target.NONE));
    }

    private static void train(
            EmbeddingData data,
            TrainingOptions options,
            WordVectors vectors,
            List<Path> paraphrases,
            Workspace workspace,
            Progress progress) {
        EmbeddingTraining.train(
                data, options, vectors, null, paraphrases, 1, workspace.inputs().threads(), progress);
    }

    private static EmbeddingData data(Workspace workspace) throws IOException {
        Path cache = workspace.store().resolve("cache");
        EmbeddingData examples = workspace.reading(data -> {
            BuildInputs inputs = BuildInputs.recall(data.snapshot(), cache);
            return EmbeddingExamples.of(inputs.sample(), inputs.evidence());
        });
        System.gc();
        return examples;
    }

    /** The sentences that training generates, as fastText takes them. */
    private static List<String> labelledSentences(EmbeddingData data) {
        List<String> lines = new ArrayList<>();
        Map<Node, Integer> turns = new HashMap<>();
        for (Fact fact : data.facts()) {
            List<Wording> wordings = data.wordings().getOrDefault(fact.property(), List.of());
            if (!wordings.isEmpty()) {
                int turn = turns.merge(fact.property(), 1, Integer::sum) - 1;
                for (String pattern : GeneratedSentences.of(wordings.get(turn % wordings.size()))) {
                    String sentence = pattern.replace("{s}", fact.subject().label())
                            .replace("{o}", fact.object().label());
                    lines.add("__label__" + fact.property().getURI() + " "
                            + String.join(" ", WordVectors.words(sentence)));
                }
            }
        }
        return lines;
    }

    /** PPDB's phrases are not at hand in such numbers, so each pair is two or three word pairs in a row. */
    private static Path phrasePairs(int count, Workspace workspace) throws IOException {
        List<Map.Entry<String, String>> words = new ArrayList<>();
        ParaphraseFiles.read(workspace.inputs().paraphrases(), (word, other) -> words.add(Map.entry(word, other)));
        Random random = new Random(1);
        Path file = workspace.file("pairs.tsv");
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < count; i++) {
                List<Map.Entry<String, String>> parts = random.ints(2 + i % 2, 0, words.size())
                        .mapToObj(words::get)
                        .toList();
                out.append(parts.stream().map(Map.Entry::getKey).collect(Collectors.joining(" ", "", "\t")));
                out.append(parts.stream().map(Map.Entry::getValue).collect(Collectors.joining(" ", "", "\n")));
            }
        }
        return file;
    }
}
