package org.verbena.training.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one build is asked to add to, or change in, the inputs and settings that the store has recorded.
 *
 * @param seed null for the recorded one
 * @param base the start of the lexicon's IRIs; null for the recorded one
 * @param full whether to learn everything afresh
 * @param strict whether a bad line of RDF stops the build
 */
public record BuildRequest(
        Map<InputKind, List<Path>> inputs,
        List<Path> forget,
        @Nullable Long seed,
        @Nullable String base,
        int threads,
        boolean full,
        boolean strict) {

    /** A build with the recorded settings that adds these RDF files or folders, if any. */
    public static BuildRequest adding(List<Path> rdf) {
        int threads = Runtime.getRuntime().availableProcessors();
        return new BuildRequest(Map.of(InputKind.RDF, rdf), List.of(), null, null, threads, false, false);
    }

    /** This request, reusing nothing that earlier builds learned. */
    public BuildRequest inFull() {
        return new BuildRequest(inputs, forget, seed, base, threads, true, strict);
    }

    List<Path> files(InputKind kind) {
        return inputs.getOrDefault(kind, List.of());
    }
}
