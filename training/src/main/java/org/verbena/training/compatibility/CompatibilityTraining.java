package org.verbena.training.compatibility;

import java.nio.file.Path;
import java.util.List;
import org.verbena.core.Progress;
import org.verbena.core.model.GenerationWriter;
import org.verbena.core.ontology.Ontology;
import org.verbena.core.vectors.WordVectors;

/** The compatibility stage of a build. */
public final class CompatibilityTraining {
    private CompatibilityTraining() {}

    /** Called inside a transaction, which only the calling thread reads through. */
    public static void run(
            Ontology ontology,
            List<SubjectVerb> subjectVerbs,
            List<Path> furtherFiles,
            WordVectors vectors,
            long seed,
            GenerationWriter models,
            Progress progress) {}
}
