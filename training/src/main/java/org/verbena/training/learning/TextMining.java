package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.verbena.store.Progress;
import org.verbena.store.model.ModelFile;
import org.verbena.training.cache.Digests;
import org.verbena.training.corpus.TextFiles;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.ParallelMining;
import org.verbena.training.mining.PhraseCount;
import org.verbena.training.text.SentenceReader;

/** Gathers the counts of all a build's text, mining only what no earlier build has. */
final class TextMining {
    /** Up to this many files in a folder are cached one by one, so that adding a file does not mine the others again. */
    private static final int MAX_SEPARATE_FILES = 100;

    private final Settings settings;
    private final BuildCache cache;
    private final Progress progress;
    private final Set<String> texts = new TreeSet<>();

    TextMining(Settings settings, BuildCache cache, Progress progress) {
        this.settings = settings;
        this.cache = cache;
        this.progress = progress;
    }

    MinedCounts run(DatasetFacts dataset, FactIndex facts) {
        MinedCounts total;
        try (ParallelMining mining = new ParallelMining(facts, settings.threads());
                Progress.Stage stage = progress.stage("Mining sentences", Progress.UNKNOWN)) {
            total = cache.get(MinedCounts.KIND, "dataset", () -> mining.mine(dataset::documents, stage));
            for (Path text :
                    settings.texts().stream().flatMap(TextMining::parts).toList()) {
                add(total, text, () -> mining.mine(sink -> TextFiles.read(text, sink, progress), stage));
            }
        }
        for (Path counts : settings.counts()) {
            add(total, counts, () -> ModelFile.open(counts).read(MinedCounts.KIND));
        }
        report(total);
        return total;
    }

    /** A digest of each text that was counted. */
    List<String> texts() {
        return List.copyOf(texts);
    }

    private static Stream<Path> parts(Path text) {
        List<Path> files = TextFiles.list(text);
        return files.size() <= MAX_SEPARATE_FILES ? files.stream() : Stream.of(text);
    }

    /** A text that is named twice counts once. */
    private void add(MinedCounts total, Path input, Supplier<MinedCounts> counting) {
        String digest = Digests.ofFiles(List.of(input));
        if (texts.add(digest)) {
            total.merge(cache.get(MinedCounts.KIND, digest, counting)).prune(ParallelMining.MAX_ENTRIES);
        }
    }

    private void report(MinedCounts counts) {
        long linked =
                counts.uses().values().stream().mapToLong(PhraseCount::count).sum();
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
                    SentenceReader.MAX_SENTENCE_LENGTH));
        }
    }
}
