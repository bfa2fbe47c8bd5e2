package org.verbena.training.compatibility.evaluation;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.verbena.core.Progress;
import org.verbena.core.compatibility.Compatibility;
import org.verbena.core.compatibility.InstanceCounts;
import org.verbena.core.compatibility.signals.Combination;
import org.verbena.core.compatibility.signals.ConceptSignal;
import org.verbena.core.compatibility.signals.Profiles;
import org.verbena.core.compatibility.signals.RelationSignal;
import org.verbena.core.ontology.Ontology;
import org.verbena.core.ontology.UserData;
import org.verbena.core.vectors.WordVectors;
import org.verbena.training.compatibility.CompatibilityTraining;
import org.verbena.training.compatibility.LabelledPairs.Pair;

/** An ontology with the models that a build with the default seed would give it. */
record Trained(Ontology ontology, InstanceCounts counts, Profiles profiles) {
    static final long SEED = 1;

    static Trained on(Ontology ontology, List<Path> furtherFiles, WordVectors vectors) {
        CompatibilityTraining training =
                CompatibilityTraining.train(ontology, List.of(), furtherFiles, vectors, SEED, Progress.SILENT);
        return new Trained(ontology, training.counts(), new Profiles(ontology, vectors, training.networks()));
    }

    /** A store without triples, which is asked about plain names. */
    static Trained onNames(List<Path> furtherFiles, WordVectors vectors) {
        return on(new Ontology(new UserData(DatasetGraphFactory.create())), furtherFiles, vectors);
    }

    Compatibility judge(Combination combination) {
        return new Compatibility(ontology, counts, Optional.of(profiles), combination);
    }

    /** The pairs that have names to judge by, as signals. */
    List<Observation> observe(List<Pair> pairs) {
        return pairs.stream()
                .flatMap(pair ->
                        signals(pair).map(signals -> new Observation(pair.relation(), signals, pair.target())).stream())
                .toList();
    }

    private Optional<double[]> signals(Pair pair) {
        return profiles.concept(pair.subject())
                .flatMap(subject -> pair.relation()
                        ? profiles.relation(pair.object(), List.of())
                                .map(relation -> RelationSignal.of(subject, relation))
                        : profiles.concept(pair.object()).map(other -> ConceptSignal.of(subject, other)));
    }
}
