package org.verbena.training.compatibility.evaluation;

import static java.util.Collections.disjoint;
import static org.verbena.training.compatibility.Examples.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDFS;
import org.verbena.core.compatibility.InstanceCounts;
import org.verbena.core.compatibility.network.Networks;
import org.verbena.core.compatibility.signals.Profiles;
import org.verbena.core.ontology.Ontology;
import org.verbena.core.ontology.UserData;
import org.verbena.core.vectors.WordVectors;
import org.verbena.training.compatibility.Examples;
import org.verbena.training.compatibility.LabelledPairs.Pair;

/** Pairs that an ontology's own domains label, seen as they would be if it had none. */
final class DomainPairs {
    private static final int MOST_PROPERTIES = 60;
    private static final int DRAWS = 2;

    private DomainPairs() {}

    /** Takes the domains out of the ontology's dataset. */
    static List<Observation> observe(Ontology ontology, WordVectors vectors, Networks base) {
        List<Pair> pairs = draw(ontology);
        ontology.data().dataset().deleteAny(Node.ANY, Node.ANY, RDFS.Nodes.domain, Node.ANY);
        ontology.data().dataset().getDefaultGraph().remove(Node.ANY, RDFS.Nodes.domain, Node.ANY);
        Ontology without = new Ontology(new UserData(ontology.data().dataset()));
        return new Trained(without, InstanceCounts.NONE, new Profiles(without, vectors, base)).observe(pairs);
    }

    private static List<Pair> draw(Ontology ontology) {
        Random random = new Random(Trained.SEED);
        List<Node> withDomain = ontology.properties().stream()
                .filter(property -> !ontology.isDatatypeProperty(property)
                        && !ontology.domains(property).isEmpty())
                .toList();
        List<Pair> pairs = new ArrayList<>();
        for (Node property : Examples.sample(withDomain, MOST_PROPERTIES, random)) {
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
            for (int draw = 0; draw < DRAWS && !inside.isEmpty() && !outside.isEmpty(); draw++) {
                pairs.add(new Pair("", true, any(inside, random), property, 1, 1));
                pairs.add(new Pair("", true, any(outside, random), property, 0, 0));
            }
        }
        return pairs;
    }
}
