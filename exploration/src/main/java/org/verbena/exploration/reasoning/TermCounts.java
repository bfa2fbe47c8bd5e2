package org.verbena.exploration.reasoning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

/** How much the data uses each term. Counting stops at a limit, so it never scans all the data. */
public final class TermCounts {
    private static final int RANKING_LIMIT = 200;
    private static final int PLANNING_LIMIT = 20_000;
    private static final int SAMPLE_SIZE = 100;

    private final Ontology ontology;
    private final UserData data;
    private final InferredHierarchy taxonomy;
    private final Map<Node, Integer> forRanking = new ConcurrentHashMap<>();
    private final Map<Node, Integer> forPlanning = new ConcurrentHashMap<>();
    private final Map<Node, Map<Node, Long>> properties = new ConcurrentHashMap<>();

    TermCounts(Ontology ontology, InferredHierarchy taxonomy) {
        this.ontology = ontology;
        this.data = ontology.data();
        this.taxonomy = taxonomy;
    }

    /** How many triples use a term or a class below it, up to a limit that is enough to tell common from rare. */
    public int count(Node term) {
        return forRanking.computeIfAbsent(term, each -> count(each, RANKING_LIMIT));
    }

    /** Whether a class is known to have fewer instances than a property has triples. */
    public boolean isRarer(Node concept, Node property) {
        Function<Node, Integer> counting = each -> count(each, PLANNING_LIMIT);
        return forPlanning.computeIfAbsent(concept, counting) < forPlanning.computeIfAbsent(property, counting);
    }

    /** For each property, how many of a class's first instances have it. */
    public Map<Node, Long> propertiesOf(Node concept) {
        return properties.computeIfAbsent(
                concept,
                each -> instances(each, SAMPLE_SIZE).stream()
                        .flatMap(thing ->
                                data.find(thing, Node.ANY, Node.ANY).map(Triple::getPredicate).toSet().stream())
                        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting())));
    }

    /** The first instances of a class and then of those below it. */
    private List<Node> instances(Node concept, int limit) {
        List<Node> instances = new ArrayList<>();
        Set<Node> types = new LinkedHashSet<>(List.of(concept));
        types.addAll(taxonomy.descendants(concept));
        for (Node type : types) {
            if (instances.size() < limit && ontology.usedClasses().contains(type)) {
                instances.addAll(ontology.instances(type, limit - instances.size()));
            }
        }
        return instances;
    }

    private int count(Node term, int limit) {
        try (Stream<Triple> triples = Iter.asStream(data.find(Node.ANY, term, Node.ANY))) {
            int asPredicate = (int) triples.limit(limit).count();
            return asPredicate + instances(term, limit - asPredicate).size();
        }
    }
}
