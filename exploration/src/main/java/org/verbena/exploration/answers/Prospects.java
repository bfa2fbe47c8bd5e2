package org.verbena.exploration.answers;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;

/**
 * How many answers a query keeps with each concept or relation that could be added at one node, from one pass over its
 * answers.
 *
 * @param counts by term
 * @param statedCounts the same, but without what only a term's subclasses or subproperties bring
 * @param complete false if only the first answers were read, so that each count is a lower bound
 */
public record Prospects(Map<Node, Integer> counts, Map<Node, Integer> statedCounts, boolean complete) {
    private static final int MAX_ANSWERS = 5000;
    private static final int MAX_TRIPLES = 100_000;

    /** The classes and relations that the data states for a thing, and all the relations that it has by those. */
    private record Terms(Set<Node> stated, Set<Node> relations) {}

    /**
     * Reads the classes and relations of what the node stands for in each answer.
     *
     * @param target the class that a new edge with a property leads to, if any
     */
    public static Prospects of(
            QueryVocabulary vocabulary, QueryTree tree, int node, Function<Node, Optional<Node>> target) {
        TreeMatcher matcher = new TreeMatcher(vocabulary, tree);
        TreeMatcher.Found found = matcher.answers(MAX_ANSWERS, MAX_TRIPLES);
        Map<Node, Terms> termsOfThing = new HashMap<>();
        Map<Node, Set<Node>> superProperties = new HashMap<>();
        // Many answers have the same classes, and a class may have hundreds above it.
        Map<Set<Node>, Integer> typeSets = new HashMap<>();
        Map<Node, Integer> counts = new HashMap<>();
        Map<Node, Integer> statedCounts = new HashMap<>();
        for (Node answer : found.values()) {
            Set<Node> types = new HashSet<>();
            Set<Node> relations = new HashSet<>();
            Set<Node> stated = new HashSet<>();
            for (Node thing : matcher.valuesAt(node, answer)) {
                Terms terms =
                        termsOfThing.computeIfAbsent(thing, each -> termsOf(each, vocabulary, superProperties, target));
                types.addAll(vocabulary.use().types(thing));
                relations.addAll(terms.relations());
                stated.addAll(terms.stated());
            }
            typeSets.merge(types, 1, Integer::sum);
            relations.forEach(property -> counts.merge(property, 1, Integer::sum));
            stated.forEach(term -> statedCounts.merge(term, 1, Integer::sum));
        }
        typeSets.forEach((types, count) -> types.stream()
                .flatMap(type -> vocabulary.taxonomy().ancestors(type).stream())
                .distinct()
                .forEach(concept -> counts.merge(concept, count, Integer::sum)));
        return new Prospects(counts, statedCounts, found.complete());
    }

    public int count(Node term) {
        return counts.getOrDefault(term, 0);
    }

    /**
     * Terms that leave answers come first, and of those the ones that the answers state most. By the whole count, a
     * Wikidata city would first be offered "legal person" and "subject".
     */
    public Comparator<Node> order() {
        return Comparator.comparing((Node term) -> count(term) > 0)
                .thenComparingInt(term -> statedCounts.getOrDefault(term, 0))
                .thenComparingInt(this::count)
                .reversed();
    }

    private static Terms termsOf(
            Node thing,
            QueryVocabulary vocabulary,
            Map<Node, Set<Node>> superProperties,
            Function<Node, Optional<Node>> target) {
        Terms found = new Terms(new HashSet<>(vocabulary.use().types(thing)), new HashSet<>());
        vocabulary.ontology().data().forEach(thing, Node.ANY, Node.ANY, triple -> {
            for (Node property :
                    superProperties.computeIfAbsent(triple.getPredicate(), vocabulary.ontology()::superProperties)) {
                if (vocabulary.isOffered(property)
                        && target.apply(property)
                                .map(concept -> vocabulary.use().isInstance(triple.getObject(), concept))
                                .orElse(true)) {
                    found.relations().add(property);
                    if (property.equals(triple.getPredicate())) {
                        found.stated().add(property);
                    }
                }
            }
        });
        return found;
    }
}
