package org.verbena.training.compatibility.evaluation;

import static java.util.Collections.disjoint;
import static org.verbena.training.compatibility.Examples.any;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.vocabulary.OWL2;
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
    private static final int DRAWS = 4;
    private static final Set<Node> TELLING =
            Set.of(RDFS.Nodes.domain, RDFS.Nodes.subPropertyOf, OWL2.inverseOf.asNode(), OWL2.onProperty.asNode());

    private DomainPairs() {}

    static List<Observation> observe(Ontology ontology, WordVectors vectors, Networks base) {
        Ontology bare = bare(ontology);
        return new Trained(bare, InstanceCounts.NONE, new Profiles(bare, vectors, base)).observe(draw(ontology));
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
