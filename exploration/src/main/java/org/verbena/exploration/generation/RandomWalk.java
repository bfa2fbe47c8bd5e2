package org.verbena.exploration.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.verbena.exploration.Suggestion;
import org.verbena.exploration.generation.Moves.MoveType;
import org.verbena.exploration.generation.Moves.Site;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;

/** Grows a query from a random concept by add operations at random nodes. */
final class RandomWalk {
    private static final double CONCEPT_SHARE = 0.25;
    private static final int TRIES_PER_STEP = 4;
    private final Moves moves;
    private final Witnesses witnesses;
    private final Preferences preferences;
    private final GenerationOptions options;
    private final SplittableRandom random;
    private final List<Node> starts;
    /** If queries must have answers, the entity at each node in one such answer. */
    private final List<Node> witnessOfNode = new ArrayList<>();

    /** How often each term was added, so that the few surest ones do not fill every query. */
    private final Map<Node, Integer> taken = new HashMap<>();

    private record Drawn(Suggestion suggestion, double weight, double key) {}

    RandomWalk(Moves moves, QueryVocabulary vocabulary, GenerationOptions options) {
        this.moves = moves;
        this.witnesses = new Witnesses(vocabulary);
        this.preferences = new Preferences(vocabulary, options.filter());
        this.options = options;
        this.random = new SplittableRandom(options.seed());
        this.starts = moves.concepts().stream()
                .filter(concept ->
                        !options.withAnswers() || !witnesses.instances(concept).isEmpty())
                .toList();
    }

    /**
     * Empty if the walk was rejected, or got no further than a single concept.
     *
     * @param strictness 1 to take little but what the filter is sure of, down to 0 to take all that it passes
     */
    Optional<QueryTree> next(double strictness) {
        if (starts.isEmpty()) {
            return Optional.empty();
        }
        Node start = pick(starts);
        if (random.nextDouble() >= StrictMath.pow(preferences.familiarity(start), strictness)) {
            return Optional.empty();
        }
        QueryTree tree = QueryTree.of(List.of(start));
        witnessOfNode.clear();
        if (options.withAnswers()) {
            witnessOfNode.add(pick(witnesses.instances(start)));
        }
        if (options.steps() == 0) {
            return Optional.of(tree);
        }

        int left = 1 + random.nextInt(options.steps());
        for (int tries = left * TRIES_PER_STEP; left > 0 && tries > 0; tries--) {
            Optional<QueryTree> grown = step(tree, strictness);
            if (grown.isPresent()) {
                tree = grown.get();
                left--;
            }
        }
        return Optional.of(moves.canonical(tree))
                .filter(grown -> grown.size() > 1 || grown.concepts().size() > 1);
    }

    private Optional<QueryTree> step(QueryTree tree, double strictness) {
        int node = random.nextInt(tree.size());
        // "something" needs a noun before it needs a clause.
        boolean bare = tree.at(node).node().concepts().isEmpty();
        MoveType kind = bare || random.nextDouble() < CONCEPT_SHARE ? MoveType.CONCEPT : MoveType.RELATION;
        Site site = moves.at(tree, node);
        Optional<Suggestion> drawn = draw(site, tree.at(node), kind, strictness);
        if (drawn.isPresent() && kind == MoveType.RELATION && options.withAnswers()) {
            Node value =
                    pick(witnesses.values(witnessOfNode.get(node), drawn.get().term()));
            witnessOfNode.add(node + tree.at(node).node().size(), value);
        }
        drawn.ifPresent(suggestion -> taken.merge(suggestion.term(), 1, Integer::sum));
        return drawn.map(suggestion -> site.add(kind, suggestion));
    }

    /**
     * Samples by weight: each candidate gets an exponential random key, and the smallest wins. The winner is then
     * accepted with its weight as the probability, so a step with only doubtful candidates is often skipped.
     */
    private Optional<Suggestion> draw(Site site, Position position, MoveType kind, double strictness) {
        List<Drawn> candidates = new ArrayList<>();
        for (Suggestion candidate : site.fitting(kind, trueOf(position.number(), kind))) {
            double weight = StrictMath.pow(preferences.weight(position, kind, candidate), strictness);
            double repeatPenalty = 1 + taken.getOrDefault(candidate.term(), 0);
            candidates.add(
                    new Drawn(candidate, weight, -StrictMath.log(1 - random.nextDouble()) * repeatPenalty / weight));
        }
        candidates.sort(Comparator.comparingDouble(Drawn::key));
        double acceptance = random.nextDouble();
        return candidates.stream()
                .filter(each -> site.isOffered(kind, each.suggestion()))
                .findFirst()
                .filter(winner -> acceptance < winner.weight())
                .map(Drawn::suggestion);
    }

    private Predicate<Node> trueOf(int node, MoveType kind) {
        if (!options.withAnswers()) {
            return term -> true;
        }
        Node thing = witnessOfNode.get(node);
        return (kind == MoveType.CONCEPT ? witnesses.concepts(thing) : witnesses.relations(thing))::contains;
    }

    private Node pick(List<Node> nodes) {
        return nodes.get(random.nextInt(nodes.size()));
    }
}
