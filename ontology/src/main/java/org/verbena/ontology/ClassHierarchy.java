package org.verbena.ontology;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.verbena.ontology.axiom.Axiom.EquivalentClasses;
import org.verbena.ontology.axiom.Axiom.SubClassOf;
import org.verbena.ontology.axiom.ClassExpression.Intersection;
import org.verbena.ontology.axiom.ClassExpression.Union;
import org.verbena.store.Cancellation;
import org.verbena.store.Lazy;

/**
 * Which class is under which, as far as that shows without a reasoner. A class is under its superclasses, its
 * equivalents, the operands of an intersection that defines it, and any union of which it is an operand. There may be
 * cycles. Thread-safe.
 */
public final class ClassHierarchy {
    /** Far more than any class of a real hierarchy has. It keeps work over all classes linear in their number. */
    private static final int MAX_ANCESTORS = 1_000;

    /** The most classes that all the sets of one cache may hold together, at some 50 bytes each. */
    private static final int MAX_CACHED_MEMBERS = 1_000_000;

    /** A class's main line has the ancestors that nearly half of the ways up from it pass through, within so many steps. */
    private static final double MIN_SHARE_OF_WAYS = 0.45;

    private static final int MAX_STEPS_OF_MAIN_LINE = 8;

    private final Axioms axioms;
    private final Lazy<Digraph> up = new Lazy<>();
    private final Lazy<Digraph> down = new Lazy<>();
    private final Lazy<Map<Node, Node>> cycles = new Lazy<>();
    private final Lazy<Map<Node, List<Union>>> unions = new Lazy<>();
    private final Map<Node, List<Node>> parents = new ConcurrentHashMap<>();
    private final Map<Node, Set<Node>> ancestors = boundedCache();
    private final Map<Node, Set<Node>> mainLines = boundedCache();
    private final Map<Node, Set<Node>> subsumers = boundedCache();

    ClassHierarchy(Axioms axioms) {
        this.axioms = axioms;
    }

    /** A class and all above it, including anonymous classes, {@code owl:Thing} and whatever is above that. */
    public Set<Node> subsumers(Node type) {
        return cached(subsumers, type, each -> Digraph.reachable(List.of(each, Ontology.THING), up()::successors));
    }

    /** A class and all that are stated to be below it, including anonymous classes. */
    public Set<Node> subsumees(Node type) {
        return Digraph.reachable(List.of(type), down()::successors);
    }

    /** Whether each of two classes is under the other, by an axiom or on a cycle. */
    public boolean areEquivalent(Node one, Node other) {
        Map<Node, Node> components = cycles.get(() -> up().cycles(down()));
        return components.getOrDefault(one, one).equals(components.getOrDefault(other, other));
    }

    /** The operands of each union that defines a class. A union without operands is left out. */
    public List<List<Node>> unions(Node type) {
        List<Union> stated =
                unions.get(() -> axioms.index(Union.class, Union::type)).get(type);
        return stated == null
                ? List.of()
                : stated.stream()
                        .map(Union::operands)
                        .filter(operands -> !operands.isEmpty())
                        .toList();
    }

    List<Node> parents(Node type) {
        return cached(parents, type, this::nearestTermsAbove);
    }

    Set<Node> ancestors(Node type) {
        return cached(ancestors, type, each -> Digraph.nearest(List.of(each), this::parents, MAX_ANCESTORS));
    }

    Set<Node> mainLine(Node type) {
        return cached(mainLines, type, this::readMainLine);
    }

    /** Each class passes its share of the ways up to its parents in equal parts. */
    private Set<Node> readMainLine(Node type) {
        Map<Node, Double> totals = new LinkedHashMap<>();
        Map<Node, Double> level = Map.of(type, 1.0);
        for (int steps = 0; steps < MAX_STEPS_OF_MAIN_LINE && totals.size() < MAX_ANCESTORS; steps++) {
            Map<Node, Double> above = new LinkedHashMap<>();
            level.forEach((each, share) -> {
                totals.merge(each, share, Double::sum);
                List<Node> next = parents(each);
                next.forEach(parent -> above.merge(parent, share / next.size(), Double::sum));
            });
            level = above;
        }
        totals.values().removeIf(share -> share < MIN_SHARE_OF_WAYS);
        return Collections.unmodifiableSet(new LinkedHashSet<>(totals.keySet()));
    }

    /** Goes depth first through anonymous classes, so that each is replaced by the terms above it. */
    private List<Node> nearestTermsAbove(Node type) {
        List<Node> terms = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(type));
        while (!open.isEmpty()) {
            Node next = open.pop();
            if (!seen.add(next)) {
                continue;
            }
            if (next.isBlank() || next.equals(type)) {
                List<Node> above = up().successors(next);
                for (int i = above.size() - 1; i >= 0; i--) {
                    open.push(above.get(i));
                }
            } else if (Ontology.isTerm(next)) {
                terms.add(next);
            }
        }
        return List.copyOf(terms);
    }

    /** Only classes with something above them are cached, so that queries about other IRIs cannot fill the heap. */
    private <T> T cached(Map<Node, T> cache, Node type, Function<Node, T> computation) {
        Cancellation.check();
        T value = cache.get(type);
        if (value == null) {
            value = computation.apply(type);
            if (!up().successors(type).isEmpty()) {
                cache.put(type, value);
            }
        }
        return value;
    }

    private static Map<Node, Set<Node>> boundedCache() {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(MAX_CACHED_MEMBERS)
                .weigher((Node type, Set<Node> classes) -> classes.size())
                .build()
                .asMap();
    }

    private Digraph up() {
        return up.get(() -> {
            Digraph edges = new Digraph();
            forEachEdge(edges::add);
            return edges;
        });
    }

    private Digraph down() {
        return down.get(() -> {
            Digraph edges = new Digraph();
            forEachEdge((lower, upper) -> edges.add(upper, lower));
            return edges;
        });
    }

    /** Gives each class with one directly above it. The order here is the order of a class's parents. */
    private void forEachEdge(BiConsumer<Node, Node> edge) {
        axioms.ofKind(SubClassOf.class).forEach(each -> edge.accept(each.subclass(), each.superclass()));
        axioms.ofKind(EquivalentClasses.class).forEach(each -> edge.accept(each.first(), each.second()));
        axioms.ofKind(EquivalentClasses.class).forEach(each -> edge.accept(each.second(), each.first()));
        axioms.ofKind(Intersection.class)
                .forEach(each -> each.operands().forEach(operand -> edge.accept(each.type(), operand)));
        axioms.ofKind(Union.class)
                .forEach(each -> each.operands().forEach(operand -> edge.accept(operand, each.type())));
    }
}
