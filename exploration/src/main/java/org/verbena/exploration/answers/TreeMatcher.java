package org.verbena.exploration.answers;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.store.dataset.UserData;

/**
 * Finds the answers that a tree's SPARQL has. It stops after reading so many triples, not after some time, so the same
 * data always gives the same result. For one thread.
 */
public final class TreeMatcher {
    private final QueryVocabulary vocabulary;
    private final UserData data;
    private final Function<Node, List<Node>> predicates;
    private final QueryTree tree;
    private final List<Position> positions;
    private final IdentityHashMap<QueryTree, Map<Node, Boolean>> matched = new IdentityHashMap<>();
    private final Map<Integer, Set<Node>> visited = new HashMap<>();
    private final Set<Node> answers = new LinkedHashSet<>();
    private long triplesLeft;
    private int wanted;

    /** Some values, which are all that there are if {@code complete}. */
    public record Found(List<Node> values, boolean complete) {}

    public TreeMatcher(QueryVocabulary vocabulary, QueryTree tree) {
        this(vocabulary, tree, vocabulary.use()::predicates);
    }

    /** With a choice of the predicates whose triples count for a property. */
    public TreeMatcher(QueryVocabulary vocabulary, QueryTree tree, Function<Node, List<Node>> predicates) {
        this.vocabulary = vocabulary;
        this.data = vocabulary.ontology().data();
        this.predicates = predicates;
        this.tree = tree;
        this.positions = tree.positions();
    }

    /** Called once. "Something" has too many answers to look for any. */
    public Found answers(int limit, long maxTriples) {
        wanted = limit;
        triplesLeft = maxTriples;
        boolean complete = Seed.of(tree, vocabulary).map(this::search).orElse(false);
        return new Found(List.copyOf(answers), complete);
    }

    /** What a node stands for in the matches of one answer. */
    public Set<Node> valuesAt(int node, Node answer) {
        Position position = positions.get(node);
        Node property = position.incoming();
        if (property == null) {
            return Set.of(answer);
        }
        Set<Node> values = new LinkedHashSet<>();
        for (Node subject : valuesAt(position.parent(), answer)) {
            for (Node predicate : predicates.apply(property)) {
                data.forEach(subject, predicate, Node.ANY, triple -> values.add(triple.getObject()));
            }
        }
        values.removeIf(value -> !matches(value, position.node()));
        return values;
    }

    /** Like the methods that it calls, this returns false if it stopped at a limit. */
    private boolean search(Seed seed) {
        Position position = seed.position();
        Node concept = seed.concept();
        if (concept == null) {
            return climb(position, Objects.requireNonNullElse(position.node().value(), Node.ANY));
        }
        List<Node> typePredicates = vocabulary.ontology().typePredicates();
        return vocabulary.use().classes(concept).stream()
                .allMatch(type -> visitSubjects(typePredicates, type, position, concept));
    }

    private boolean climb(Position from, Node object) {
        Node property = Objects.requireNonNull(from.incoming());
        return visitSubjects(predicates.apply(property), object, positions.get(from.parent()), null);
    }

    /** @param known a concept that each of the subjects has */
    private boolean visitSubjects(List<Node> links, Node object, Position position, @Nullable Node known) {
        QueryTree node = position.node();
        QueryTree rest = known == null
                ? node
                : node.withConcepts(node.concepts().stream()
                        .filter(concept -> !concept.equals(known))
                        .toList());
        Set<Node> seen = visited.computeIfAbsent(position.number(), each -> new HashSet<>());
        for (Node link : links) {
            boolean stopped = any(Node.ANY, link, object, triple -> {
                Node thing = triple.getSubject();
                return triplesLeft < 0 || (seen.add(thing) && matches(thing, rest) && !accept(position, thing));
            });
            if (stopped) {
                return false;
            }
        }
        return true;
    }

    private boolean accept(Position position, Node thing) {
        if (position.number() > 0) {
            return climb(position, thing);
        }
        return answers.size() < wanted && answers.add(thing);
    }

    private boolean matches(Node thing, QueryTree node) {
        if (node.value() != null) {
            return node.value().equals(thing);
        }
        triplesLeft -= node.concepts().size();
        if (!node.concepts().stream().allMatch(concept -> vocabulary.use().isInstance(thing, concept))) {
            return false;
        } else if (node.edges().isEmpty()) {
            return true;
        }
        return matched.computeIfAbsent(node, each -> new HashMap<>())
                .computeIfAbsent(thing, each -> node.edges().stream().allMatch(edge -> has(each, edge)));
    }

    private boolean has(Node thing, Edge edge) {
        Node object = Objects.requireNonNullElse(edge.target().value(), Node.ANY);
        return predicates.apply(edge.property()).stream()
                .anyMatch(link -> any(thing, link, object, triple -> matches(triple.getObject(), edge.target())));
    }

    private boolean any(Node subject, Node predicate, Node object, Predicate<Triple> test) {
        triplesLeft--;
        Iter<Triple> triples = data.find(subject, predicate, object);
        try {
            return triples.anyMatch(triple -> {
                triplesLeft--;
                return test.test(triple);
            });
        } finally {
            triples.close();
        }
    }
}
