package org.verbena.training.learning;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.verbena.store.Progress;
import org.verbena.store.model.ModelFile;
import org.verbena.store.model.ModelKind;
import org.verbena.training.cache.Digests;
import org.verbena.training.corpus.Document;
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
            for (Path text : settings.texts()) {
                for (Path part : parts(text)) {
                    addText(total, part, Files.isDirectory(text), source -> mining.mine(source, stage));
                }
            }
        }
        for (Path counts : settings.counts()) {
            String digest = Digests.ofFiles(List.of(counts));
            if (texts.add(digest)) {
                add(total, digest, () -> ModelFile.open(counts).read(MinedCounts.KIND));
            }
        }
        report(total);
        return total;
    }

    /** A digest of each text that was counted. */
    List<String> texts() {
        return List.copyOf(texts);
    }

    private static List<Path> parts(Path text) {
        List<Path> files = TextFiles.list(text);
        return files.size() <= MAX_SEPARATE_FILES ? files : List.of(text);
    }

    /** A text that is named twice counts once. */
    private void addText(
            MinedCounts total,
            Path text,
            boolean inFolder,
            Function<Consumer<Consumer<Document>>, MinedCounts> mining) {
        String digest = Digests.ofFiles(List.of(text));
        if (texts.add(digest)) {
            // A file that was passed over in a folder must still fail when it is named.
            String key = digest + (inFolder ? " in a folder" : "");
            List<String> notes = new ArrayList<>();
            add(total, key, () -> mining.apply(sink -> TextFiles.read(text, inFolder, sink, notes::add)));
            cache.get(LeftOut.KIND, key, () -> new LeftOut(notes)).notes().forEach(progress::note);
        }
    }

    private void add(MinedCounts total, String key, Supplier<MinedCounts> counting) {
        total.merge(cache.get(MinedCounts.KIND, key, counting)).prune(ParallelMining.MAX_ENTRIES);
    }

    /** What reading a text left out. It is cached with the counts, so that a later build says it again. */
    private record LeftOut(List<String> notes) {
        static final ModelKind<LeftOut> KIND = new ModelKind<>(
                "left-out",
                LeftOut.class,
                (leftOut, out) -> out.writeList(leftOut.notes(), out::writeString),
                in -> new LeftOut(in.readList(in::readString)));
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
