package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.Map;
import org.apache.jena.sparql.core.DatasetGraph;
import org.jspecify.annotations.Nullable;
import org.verbena.core.Progress;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.core.model.Generation;
import org.verbena.core.model.GenerationWriter;

/** Learns a generation's models from a dataset and text. */
public final class Learning {
    private Learning() {}

    /** Called inside a transaction, which only the calling thread reads through. The caller finishes the writer. */
    public static void run(
            DatasetGraph dataset,
            Settings settings,
            Path cacheFolder,
            @Nullable Generation previous,
            GenerationWriter models,
            Progress progress) {
        models.put(PhraseBook.KIND, new PhraseBook(Map.of()));
    }
}
