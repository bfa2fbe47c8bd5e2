package org.verbena.exploration.generation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** Example entities for a query's nodes. A query that says only what is true of them is sure to have an answer. */
final class Witnesses {
    private static final int SAMPLE_SIZE = 2000;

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
        return ontology.instances(type, SAMPLE_SIZE).stream()
                .sorted(UserData.NODE_ORDER)
                .toList();
    }
}
