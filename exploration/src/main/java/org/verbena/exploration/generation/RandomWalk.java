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
    /** For queries with answers, what each node stands for in one of them. */
    private final List<Node> standsFor = new ArrayList<>();

    /** How often each term was added, so that the few surest ones do not fill every query. */
    private final Map<Node, Integer> taken = new HashMap<>();

    private record Drawn(Suggestion suggestion, double weight, double order) {}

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
     * Empty if the walk was passed up, or got no further than a single concept.
     *
     * @param caution from 1, which all but keeps to what the filter is sure of, to 0, which takes all that it passes
     */
    Optional<QueryTree> next(double caution) {
        if (starts.isEmpty()) {
            return Optional.empty();
        }
        Node start = pick(starts);
        if (random.nextDouble() >= StrictMath.pow(preferences.familiarity(start), caution)) {
            return Optional.empty();
        }
        QueryTree tree = QueryTree.of(List.of(start));
        standsFor.clear();
        if (options.withAnswers()) {
            standsFor.add(pick(witnesses.instances(start)));
        }
        if (options.steps() == 0) {
            return Optional.of(tree);
        }

        int left = 1 + random.nextInt(options.steps());
        for (int tries = left * TRIES_PER_STEP; left > 0 && tries > 0; tries--) {
            Optional<QueryTree> grown = step(tree, caution);
            if (grown.isPresent()) {
                tree = grown.get();
                left--;
            }
        }
        return Optional.of(moves.canonical(tree))
                .filter(grown -> grown.size() > 1 || grown.concepts().size() > 1);
    }

    private Optional<QueryTree> step(QueryTree tree, double caution) {
        int node = random.nextInt(tree.size());
        // "something" needs a noun before it needs a clause.
        boolean bare = tree.at(node).node().concepts().isEmpty();
        MoveType kind = bare || random.nextDouble() < CONCEPT_SHARE ? MoveType.CONCEPT : MoveType.RELATION;
        Site site = moves.at(tree, node);
        Optional<Suggestion> drawn = draw(site, tree.at(node), kind, caution);
        if (drawn.isPresent() && kind == MoveType.RELATION && options.withAnswers()) {
            Node value = pick(witnesses.values(standsFor.get(node), drawn.get().term()));
            standsFor.add(node + tree.at(node).node().size(), value);
        }
        drawn.ifPresent(suggestion -> taken.merge(suggestion.term(), 1, Integer::sum));
        return drawn.map(suggestion -> site.add(kind, suggestion));
    }

    /** A race of exponential clocks draws by weight. Where even the best are doubtful, the step is often passed up. */
    private Optional<Suggestion> draw(Site site, Position position, MoveType kind, double caution) {
        List<Drawn> race = new ArrayList<>();
        for (Suggestion candidate : site.fitting(kind, trueOf(position.number(), kind))) {
            double weight = StrictMath.pow(preferences.weight(position, kind, candidate), caution);
            double handicap = 1 + taken.getOrDefault(candidate.term(), 0);
            race.add(new Drawn(candidate, weight, -StrictMath.log(1 - random.nextDouble()) * handicap / weight));
        }
        race.sort(Comparator.comparingDouble(Drawn::order));
        double luck = random.nextDouble();
        return race.stream()
                .filter(each -> site.isOffered(kind, each.suggestion()))
                .findFirst()
                .filter(winner -> luck < winner.weight())
                .map(Drawn::suggestion);
    }

    private Predicate<Node> trueOf(int node, MoveType kind) {
        if (!options.withAnswers()) {
            return term -> true;
        }
        Node thing = standsFor.get(node);
        return (kind == MoveType.CONCEPT ? witnesses.concepts(thing) : witnesses.relations(thing))::contains;
    }

    private Node pick(List<Node> nodes) {
        return nodes.get(random.nextInt(nodes.size()));
    }
}
