package org.verbena.training.compatibility.evaluation;

import static java.util.Collections.disjoint;
import static org.verbena.training.compatibility.TrainingPairs.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.compatibility.InstanceCounts;
import org.verbena.compatibility.network.CompatibilityNetworks;
import org.verbena.compatibility.signals.RelationSignal;
import org.verbena.compatibility.signals.TermProfiler;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;
import org.verbena.training.compatibility.LabelledPairs.Pair;
import org.verbena.training.compatibility.TrainingPairs;

/** Pairs that an ontology's own domains label, seen as they would be if it had none. */
final class DomainPairs {
    private static final int MOST_PROPERTIES = 60;
    private static final int DRAWS = 4;
    private static final Set<Node> TELLING =
            Set.of(RDFS.Nodes.domain, RDFS.Nodes.subPropertyOf, OWL2.inverseOf.asNode(), OWL2.onProperty.asNode());

    private DomainPairs() {}

    static List<Observation> observe(Ontology ontology, WordVectors vectors, CompatibilityNetworks base) {
        Ontology bare = bare(ontology);
        return new TrainedOntology(bare, InstanceCounts.NONE, new TermProfiler(bare, vectors, base))
                .observe(draw(ontology)).stream().filter(DomainPairs::isTelling).toList();
    }

    /** That one ontology keeps "description" for its products does not make it absurd for the other classes. */
    private static boolean isTelling(Observation pair) {
        return pair.target() == 1 || pair.signals()[RelationSignal.UNIVERSAL.ordinal()] == 0;
    }

    /** A copy without the axioms that would give the domains away. */
    static Ontology bare(Ontology ontology) {
        DatasetGraph copy = DatasetGraphFactory.create();
        ontology.data().forEach(Node.ANY, Node.ANY, Node.ANY, triple -> {
            if (!TELLING.contains(triple.getPredicate())) {
                copy.getDefaultGraph().add(triple);
            }
        });
        return new Ontology(new UserData(copy));
    }

    static List<Pair> draw(Ontology ontology) {
        Random random = new Random(TrainedOntology.SEED);
        List<Node> withDomain = ontology.properties().stream()
                .filter(property -> !ontology.domains(property).isEmpty() || isOfAnything(ontology, property))
                .toList();
        List<Pair> pairs = new ArrayList<>();
        for (Node property : TrainingPairs.sample(withDomain, MOST_PROPERTIES, random)) {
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
        return Stream.of(OWL2.Thing.asNode(), RDFS.Nodes.Resource)
                .anyMatch(everything -> ontology.data().contains(property, RDFS.Nodes.domain, everything));
    }
}
