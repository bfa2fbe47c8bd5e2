package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.verbena.core.Progress;
import org.verbena.core.model.ModelFile;
import org.verbena.training.corpus.TextFiles;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.ParallelMining;
import org.verbena.training.mining.Tally;
import org.verbena.training.text.SentenceReader;

/** Gathers the counts of all a build's text, mining only what no earlier build has. */
record TextMining(Settings settings, BuildCache cache, Progress progress) {
    MinedCounts run(DatasetFacts dataset, FactIndex facts) {
        MinedCounts total;
        try (ParallelMining mining = new ParallelMining(facts, settings.threads());
                Progress.Stage stage = progress.stage("Mining sentences", Progress.UNKNOWN)) {
            total = cache.get(MinedCounts.KIND, "dataset", () -> mining.mine(dataset::documents, stage));
            for (Path text : settings.texts()) {
                add(total, text, () -> mining.mine(sink -> TextFiles.read(text, sink, progress), stage));
            }
        }
        for (Path counts : settings.counts()) {
            add(total, counts, () -> ModelFile.open(counts).read(MinedCounts.KIND));
        }
        report(total);
        return total;
    }

    private void add(MinedCounts total, Path input, Supplier<MinedCounts> counting) {
        total.merge(cache.get(MinedCounts.KIND, Digests.ofFiles(List.of(input)), counting))
                .prune(ParallelMining.MOST_ENTRIES);
    }

    private void report(MinedCounts counts) {
        long linked = counts.uses().values().stream().mapToLong(Tally::count).sum();
        progress.note(String.format(
                Locale.ROOT,
                "Text: %,d sentences, %,d distinct phrases, %,d uses between related entities",
                counts.sentences(),
                counts.corpus().size(),
                linked));
        if (counts.overlongSentences() > 0) {
            progress.note(String.format(
                    Locale.ROOT,
                    "Left out %,d sentences of more than %,d characters",
                    counts.overlongSentences(),
                    SentenceReader.LONGEST_SENTENCE));
        }
    }
}
