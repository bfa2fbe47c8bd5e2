package org.verbena.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import opennlp.tools.ml.BeamSearch;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.util.SequenceValidator;
import org.verbena.benchmarks.Result.Target;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.training.corpus.Document;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.Miner;
import org.verbena.training.mining.ParallelMining;
import org.verbena.training.text.OpenNlpModels;
import org.verbena.training.text.SentenceReader;

/** Mining the store's abstracts, which are held in memory. Our time covers splitting and extraction; OpenNLP's does not. */
record MiningBenchmark(FactIndex facts, List<Document> documents) {
    private static final int DOCUMENTS = 100_000;
    private static final int DOCUMENTS_FOR_OPENNLP = 5_000;
    private static final String UNIT = "sentences/s";

    static List<Result> rates(Workspace workspace) throws IOException {
        MiningBenchmark mining = workspace.reading(data -> {
            DatasetFacts dataset = new DatasetFacts(Ontology.of(data.snapshot()), Progress.SILENT);
            List<Document> documents = new ArrayList<>();
            dataset.documents(documents::add);
            return new MiningBenchmark(dataset.index(), documents).sample(DOCUMENTS);
        });
        mining.sample(DOCUMENTS / 5).onThisThread();
        double one = mining.onThisThread();
        double openNlp = mining.sample(DOCUMENTS_FOR_OPENNLP).byOpenNlp();
        return List.of(
                new Result(
                        "Mining on one core",
                        one,
                        "OpenNLP's tokenizer and tagger, beam of 1",
                        openNlp,
                        UNIT,
                        Target.atLeast(3)),
                new Result("Mining on two threads", mining.on(2), "one thread", one, UNIT, Target.atLeast(1.8)));
    }

    private MiningBenchmark sample(int most) {
        int size = Math.min(most, documents.size());
        return new MiningBenchmark(
                facts,
                IntStream.range(0, size)
                        .mapToObj(i -> documents.get((int) ((long) i * documents.size() / size)))
                        .toList());
    }

    private double onThisThread() {
        System.gc();
        Miner miner = new Miner();
        MinedCounts counts = new MinedCounts();
        double seconds = Timing.of(() -> documents.forEach(document -> miner.mine(document, facts, counts)));
        return counts.sentences() / seconds;
    }

    private double on(int threads) {
        System.gc();
        try (ParallelMining mining = new ParallelMining(facts, threads)) {
            long start = System.nanoTime();
            return mining.mine(documents::forEach, steps -> {}).sentences() / Timing.since(start);
        }
    }

    private double byOpenNlp() {
        SentenceReader reader = new SentenceReader();
        List<String> sentences = documents.stream()
                .flatMap(document -> reader.split(document.text()).stream())
                .toList();
        TokenizerME tokenizer = new TokenizerME(OpenNlpModels.TOKENS);
        POSModel model = OpenNlpModels.TAGS;
        // POSTaggerME always takes the model's beam of 3, so its search is called directly, with our beam.
        BeamSearch search = new BeamSearch(1, model.getArtifact("pos.model"));
        POSContextGenerator features = model.getFactory().getPOSContextGenerator();
        SequenceValidator<String> validator = model.getFactory().getSequenceValidator();
        Consumer<String> tagger =
                sentence -> search.bestSequence(tokenizer.tokenize(sentence), null, features, validator);
        sentences.subList(0, sentences.size() / 5).forEach(tagger);
        return sentences.size() / Timing.of(() -> sentences.forEach(tagger));
    }
}
