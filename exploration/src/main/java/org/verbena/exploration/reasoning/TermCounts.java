package org.verbena.exploration.reasoning;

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
import org.apache.jena.vocabulary.RDF;
import org.verbena.store.dataset.UserData;

/** How much the data uses each term. Counts stop early, so that none reads the data through. */
public final class TermCounts {
    private static final int ROUGHLY = 200;
    private static final int FOR_PLANNING = 20_000;
    private static final int INSTANCES_READ = 100;

    private final UserData data;
    private final InferredHierarchy taxonomy;
    private final Set<Node> usedTypes;
    private final Map<Node, Integer> rough = new ConcurrentHashMap<>();
    private final Map<Node, Integer> forPlanning = new ConcurrentHashMap<>();
    private final Map<Node, Map<Node, Long>> properties = new ConcurrentHashMap<>();

    TermCounts(UserData data, InferredHierarchy taxonomy) {
        this.data = data;
        this.taxonomy = taxonomy;
        this.usedTypes = Set.copyOf(data.types());
    }

    /** The triples that use a term or, for a class, one below it: enough of them to tell common terms from rare. */
    public int count(Node term) {
        return rough.computeIfAbsent(term, each -> count(each, ROUGHLY));
    }

    /** Whether a class is known to have fewer instances than a property has triples. */
    public boolean isRarer(Node concept, Node property) {
        Function<Node, Integer> counting = each -> count(each, FOR_PLANNING);
        return forPlanning.computeIfAbsent(concept, counting) < forPlanning.computeIfAbsent(property, counting);
    }

    /** For each property, how many of a class's first instances have it. */
    public Map<Node, Long> propertiesOf(Node concept) {
        return properties.computeIfAbsent(
                concept,
                each -> instances(each).stream()
                        .flatMap(thing ->
                                data.find(thing, Node.ANY, Node.ANY).map(Triple::getPredicate).toSet().stream())
                        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting())));
    }

    boolean isStatedType(Node type) {
        return usedTypes.contains(type);
    }

    private List<Node> instances(Node concept) {
        return Stream.concat(Stream.of(concept), taxonomy.descendants(concept).stream())
                .distinct()
                .filter(usedTypes::contains)
                .flatMap(type -> Iter.asStream(data.find(Node.ANY, RDF.Nodes.type, type)))
                .limit(INSTANCES_READ)
                .map(Triple::getSubject)
                .toList();
    }

    private int count(Node term, int most) {
        int count = count(data.find(Node.ANY, term, Node.ANY), most);
        for (Node type : taxonomy.descendants(term)) {
            if (count < most && usedTypes.contains(type)) {
                count += count(data.find(Node.ANY, RDF.Nodes.type, type), most - count);
            }
        }
        return count;
    }

    private static int count(Iter<Triple> triples, int most) {
        try (Stream<Triple> stream = Iter.asStream(triples)) {
            return (int) stream.limit(most).count();
        }
    }
}
