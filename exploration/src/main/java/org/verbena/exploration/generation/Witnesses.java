package org.verbena.exploration.generation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** Things in the data for a query's nodes to stand for. A query that adds only what is true of them has an answer. */
final class Witnesses {
    private static final int INSTANCES_READ = 2000;

    private final QueryVocabulary vocabulary;
    private final Ontology ontology;
    private final Map<Node, List<Node>> instances = new HashMap<>();

    Witnesses(QueryVocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.ontology = vocabulary.ontology();
    }

    /** Some instances of a class or of those below it. */
    List<Node> instances(Node concept) {
        return instances.computeIfAbsent(
                concept,
                each -> vocabulary.taxonomy().descendants(each).stream()
                        .flatMap(type -> statedInstances(type).stream())
                        .distinct()
                        .toList());
    }

    Set<Node> concepts(Node thing) {
        return ontology.typesOf(thing).stream()
                .flatMap(type -> vocabulary.taxonomy().ancestors(type).stream())
                .collect(Collectors.toSet());
    }

    Set<Node> relations(Node thing) {
        return ontology.data().find(thing, Node.ANY, Node.ANY).map(Triple::getPredicate).toSet().stream()
                .filter(Ontology::isTerm)
                .flatMap(property -> ontology.superProperties(property).stream())
                .collect(Collectors.toSet());
    }

    List<Node> values(Node thing, Node property) {
        return ontology.subProperties(property).stream()
                .flatMap(each -> ontology.data().objects(thing, each).stream())
                .toList();
    }

    private List<Node> statedInstances(Node type) {
        try (Stream<Triple> triples = Iter.asStream(ontology.data().find(Node.ANY, RDF.Nodes.type, type))) {
            return triples.limit(INSTANCES_READ)
                    .map(Triple::getSubject)
                    .sorted(UserData.NODE_ORDER)
                    .toList();
        }
    }
}
