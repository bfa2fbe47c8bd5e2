package org.verbena.training.evidence;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.english.Words;
import org.verbena.ontology.Ontology;
import org.verbena.training.mining.FactIndex;

/** The class hierarchy, copied out of the dataset so that any thread may read it. */
public final class ClassSets {
    private final Map<String, Collection<Node>> ancestors = new HashMap<>();
    private final Map<Node, String> names = new HashMap<>();
    private final Map<String, List<Node>> closed = new ConcurrentHashMap<>();

    private ClassSets() {}

    public static ClassSets copyOf(Ontology ontology) {
        ClassSets classes = new ClassSets();
        ontology.usedClasses()
                .forEach(type -> classes.ancestors.put(type.getURI(), List.copyOf(ontology.ancestors(type))));
        for (Node type : ontology.classes()) {
            ontology.name(type).ifPresent(name -> classes.names.put(type, name.toLowerCase(Locale.ROOT)));
        }
        return classes;
    }

    /** Counts by class set, as counts for each class in or above the sets. */
    public Map<Node, Integer> byClass(Map<String, Integer> byTypeSet) {
        Map<Node, Integer> counts = new LinkedHashMap<>();
        byTypeSet.keySet().stream().sorted().forEach(typeSet -> {
            int count = byTypeSet.getOrDefault(typeSet, 0);
            withAncestors(typeSet).forEach(type -> counts.merge(type, count, Integer::sum));
        });
        return counts;
    }

    public List<Node> withAncestors(String typeSet) {
        return closed.computeIfAbsent(
                typeSet,
                each -> FactIndex.typesIn(each).stream()
                        .flatMap(type -> ancestors.getOrDefault(type, List.of()).stream())
                        .distinct()
                        .toList());
    }

    /** In lower case; empty if the class has none. */
    public String name(Node type) {
        return names.getOrDefault(type, "");
    }

    /** The last word of every class's name. The ranker was fitted on these, so using true heads needs a refit. */
    Set<String> headNouns() {
        return names.values().stream()
                .map(name -> Words.last(Words.split(name)))
                .collect(Collectors.toSet());
    }
}
