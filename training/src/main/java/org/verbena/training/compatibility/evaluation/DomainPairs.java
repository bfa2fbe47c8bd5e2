package org.verbena.training.compatibility.evaluation;

import static java.util.Collections.disjoint;
import static org.verbena.training.compatibility.TrainingPairs.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.InstanceCounts;
import org.verbena.compatibility.network.CompatibilityNetworks;
import org.verbena.compatibility.signals.RelationSignal;
import org.verbena.compatibility.signals.TermProfiler;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.training.compatibility.LabelledPairs.Pair;
import org.verbena.training.compatibility.TrainingPairs;

/** Pairs that an ontology's own domains label, seen as they would be if it had none. */
final class DomainPairs {
    private static final int MAX_PROPERTIES = 60;
    private static final int DRAWS = 4;

    private DomainPairs() {}

    static List<Observation> observe(Ontology ontology, WordVectors vectors, CompatibilityNetworks base) {
        Ontology bare = ontology.withoutDomains();
        return new TrainedOntology(bare, InstanceCounts.NONE, new TermProfiler(bare, vectors, base))
                .observe(draw(ontology)).stream().filter(DomainPairs::isTelling).toList();
    }

    /** One ontology may limit "description" to its products, but that does not make it absurd for other classes. */
    private static boolean isTelling(Observation pair) {
        return pair.target() == 1 || pair.signals()[RelationSignal.UNIVERSAL.ordinal()] == 0;
    }

    static List<Pair> draw(Ontology ontology) {
        Random random = new Random(TrainedOntology.SEED);
        List<Node> withDomain = ontology.properties().stream()
                .filter(property -> !ontology.domains(property).isEmpty() || isOfAnything(ontology, property))
                .toList();
        List<Pair> pairs = new ArrayList<>();
        for (Node property : TrainingPairs.sample(withDomain, MAX_PROPERTIES, random)) {
            List<List<Node>> domains = ontology.domains(property);
            List<Node> inside = ontology.classes().stream()
                    .filter(type -> domains.stream().noneMatch(union -> disjoint(ontology.ancestors(type), union)))
                    .toList();
            Set<Node> akin = inside.stream()
                    .flatMap(type -> ontology.ancestors(type).stream())
                    .collect(Collectors.toSet());
            List<Node> outside = ontology.classes().stream()
                    .filter(type -> !akin.contains(type))
                    .toList();
            for (int draw = 0; draw < DRAWS && !inside.isEmpty(); draw++) {
                pairs.add(new Pair("", true, any(inside, random), property, 1, 1));
                if (!outside.isEmpty()) {
                    pairs.add(new Pair("", true, any(outside, random), property, 0, 0));
                }
            }
        }
        return pairs;
    }

    private static boolean isOfAnything(Ontology ontology, Node property) {
        return ontology.statedDomains(property).stream().anyMatch(Ontology::isTopClass);
    }
}
