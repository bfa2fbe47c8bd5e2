package org.verbena.compatibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;
import org.apache.jena.graph.Node;
import org.verbena.ontology.Ontology;

/**
 * The verdicts that follow from counted instances. They only rule in: data that gives each entity one class says
 * nothing against a student who is an author. Thread-safe; used inside a transaction.
 */
public final class Instances {
    /** About this share of DBpedia's typed subjects falls outside the property's domain. */
    private static final double NOISE = 0.03;

    /** Merged data mistypes far more than that in places, so an absurd pair needs this share. */
    private static final double AGAINST_SENSE = 1.0 / 3;

    /** One-sided, at 95%. */
    private static final double CONFIDENCE = 1.645;

    private final Map<Node, List<Share>> shares = new HashMap<>();
    private final Map<Node, Integer> sizes = new HashMap<>();
    private final Map<Node, Members> members = new ConcurrentHashMap<>();

    public Instances(Ontology ontology, InstanceCounts counts) {
        for (InstanceCounts.Group group : counts.groups()) {
            List<Node> classes = group.types().stream()
                    .flatMap(type -> ontology.ancestors(type).stream())
                    .distinct()
                    .toList();
            classes.forEach(type -> add(type, new Share(classes, group.size())));
            group.uses().forEach(use -> add(use.property(), new Share(classes, use.subjects())));
        }
    }

    /** The typed instances of a class or subjects of a property, and how many of them each class has. */
    record Members(int total, Map<Node, Integer> byClass) {}

    Members members(Node term) {
        return shares.containsKey(term) ? members.computeIfAbsent(term, this::count) : new Members(0, Map.of());
    }

    /** True if more of a class's instances are another term's members than mistakes would explain. */
    public Optional<Judgement> judge(Node type, Node other) {
        return judge(type, other, () -> 1);
    }

    /** The same, where it takes more instances the less plausible the names are, from 0 to 1. */
    public Optional<Judgement> judge(Node type, Node other, DoubleSupplier plausibility) {
        return judge(type, members(other), plausibility);
    }

    Optional<Judgement> judge(Node type, Members other, DoubleSupplier plausibility) {
        Integer shared = other.byClass().get(type);
        if (shared == null) {
            return Optional.empty();
        }
        int most = Math.min(sizes.getOrDefault(type, shared), other.total());
        double share = leastShare(shared, most);
        return share < NOISE || shared < most * AGAINST_SENSE * Math.pow(1 - plausibility.getAsDouble(), 2)
                ? Optional.empty()
                : Optional.of(new Judgement(share / (share + NOISE), true, Reason.INSTANCES));
    }

    /** The classes that have more of a term's members than mistakes would explain, the commonest first. */
    public List<Node> usualClasses(Node term) {
        Members own = members(term);
        return own.byClass().entrySet().stream()
                .filter(entry -> leastShare(entry.getValue(), own.total()) >= NOISE)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void add(Node term, Share share) {
        shares.computeIfAbsent(term, each -> new ArrayList<>()).add(share);
        sizes.merge(term, share.entities(), Integer::sum);
    }

    private Members count(Node term) {
        Map<Node, Integer> byClass = new LinkedHashMap<>();
        for (Share share : shares.getOrDefault(term, List.of())) {
            share.classes().forEach(type -> byClass.merge(type, share.entities(), Integer::sum));
        }
        return new Members(sizes.getOrDefault(term, 0), Collections.unmodifiableMap(byClass));
    }

    /** The lower end of Wilson's interval: 1 of 7 passes the noise, as do 7 of 100 and 39 of 1,000. */
    private static double leastShare(double hits, double total) {
        double square = CONFIDENCE * CONFIDENCE;
        double spread = CONFIDENCE * Math.sqrt(hits * (total - hits) / total + square / 4);
        return (hits + square / 2 - spread) / (total + square);
    }

    private record Share(List<Node> classes, int entities) {}
}
