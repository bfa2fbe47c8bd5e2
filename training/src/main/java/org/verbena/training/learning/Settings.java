package org.verbena.training.learning;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.verbena.training.cache.Digests;

/**
 * What a build learns from besides the dataset, and how.
 *
 * @param counts counts mined elsewhere, taken in place of text
 * @param compatibility further ontologies or labelled pairs
 * @param full whether to ignore what earlier builds kept
 */
public record Settings(
        List<Path> texts,
        List<Path> counts,
        @Nullable Path vectors,
        List<Path> paraphrases,
        List<Path> compatibility,
        long seed,
        int threads,
        boolean full) {
    /** A digest of the seed and the input files. Texts are left out, because each has a digest of its own. */
    String digest() {
        return Digests.of(
                Long.toString(seed),
                Digests.ofFiles(vectors == null ? List.of() : List.of(vectors)),
                Digests.ofFiles(paraphrases),
                Digests.ofFiles(compatibility));
    }
}
