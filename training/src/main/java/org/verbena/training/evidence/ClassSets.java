package org.verbena.training.evidence;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.compatibility.meaning.KindWeights;
import org.verbena.compatibility.meaning.NounReader;
import org.verbena.english.Words;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.training.mining.FactIndex;

/** The class hierarchy, copied out of the dataset so that any thread may read it. */
public final class ClassSets {
    private static final int NAMES_READ = 3;

    private final Map<String, Collection<Node>> ancestors = new HashMap<>();
    private final Map<Node, String> names = new HashMap<>();
    private final Map<String, List<Node>> closed = new ConcurrentHashMap<>();

    private final Map<String, KindWeights> kinds = new ConcurrentHashMap<>();
    private final NounReader nouns;

    private ClassSets(NounReader nouns) {
        this.nouns = nouns;
    }

    public static ClassSets copyOf(Ontology ontology, WordVectors vectors) {
        ClassSets classes = new ClassSets(new NounReader(vectors));
        ontology.usedClasses().forEach(type -> classes.include(ontology, type));
        for (Node type : ontology.classes()) {
            ontology.name(type).ifPresent(name -> classes.names.put(type, name.toLowerCase(Locale.ROOT)));
        }
        return classes;
    }

    /** Only classes with instances are there at first. Called before other threads read. */
    void include(Ontology ontology, Node type) {
        if (type.isURI()) {
            ancestors.computeIfAbsent(type.getURI(), each -> List.copyOf(ontology.ancestors(type)));
        }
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

    /** The share of each kind among things that are counted by class set. With none, all kinds are as likely. */
    KindWeights kinds(Map<String, Integer> byTypeSet) {
        KindWeights mean = KindWeights.ANY.normalised();
        double total = 0;
        for (Map.Entry<String, Integer> each : new TreeMap<>(byTypeSet).entrySet()) {
            total += each.getValue();
            mean = mean.towards(kinds.computeIfAbsent(each.getKey(), this::kindsOf), each.getValue() / total);
        }
        return mean;
    }

    /** A class's name may mislead, so those of its nearest ancestors have a say. */
    private KindWeights kindsOf(String typeSet) {
        List<KindWeights> named = FactIndex.typesIn(typeSet).stream()
                .flatMap(
                        type -> ancestors.getOrDefault(type, List.of()).stream().limit(NAMES_READ))
                .filter(type -> !Ontology.isTopClass(type) && !name(type).isEmpty())
                .map(type -> nouns.read(name(type)).kinds())
                .toList();
        return (named.isEmpty() ? KindWeights.ANY : KindWeights.mean(named)).normalised();
    }

    /** Shares by class, as the highest share for each word of the classes' names. */
    public Map<String, Double> byWord(Map<Node, Double> shares) {
        Map<String, Double> byWord = new HashMap<>();
        shares.forEach((type, share) -> Words.split(name(type)).forEach(word -> byWord.merge(word, share, Math::max)));
        return byWord;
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
