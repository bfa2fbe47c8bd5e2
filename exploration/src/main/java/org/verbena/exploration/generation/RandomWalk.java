package org.verbena.exploration.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.exploration.Suggestion;
import org.verbena.exploration.generation.Moves.MoveType;
import org.verbena.exploration.generation.Moves.Site;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.store.dataset.Snapshot;

/**
 * Grows a query from a random concept by add operations at random nodes. A walk over the data says only what is true of
 * an entity and its neighbours, so it needs no reasoner. A walk over the ontology asks the reasoner about each move.
 */
final class RandomWalk {
    private static final double CONCEPT_SHARE = 0.25;
    private static final int TRIES_PER_STEP = 4;

    /** How many of a step's candidates the reasoner may turn down before the step is given up. */
    private static final int MAX_REFUSED = 3;

    /** How often a value that the phrase names gets a class as well: "whose mayor is a lawyer". */
    private static final double NAMED_VALUE_WITH_CLASS = 0.4;

    private final Moves moves;
    private final QueryVocabulary vocabulary;
    private final Witnesses witnesses;
    private final Preferences preferences;
    private final GenerationOptions options;
    private final SplittableRandom random;

    /** The entity at each node in one answer; empty in a walk over the ontology. */
    private final List<Node> witnessOfNode = new ArrayList<>();

    /** How often each term was added, so that the few surest ones do not fill every query. */
    private final Map<Node, Integer> taken = new HashMap<>();

    /** What a walk follows. */
    enum Ground {
        DATA,
        ONTOLOGY
    }

    private record Drawn(Suggestion suggestion, double weight, double key) {}

    RandomWalk(Snapshot snapshot, Moves moves, GenerationOptions options) {
        this.moves = moves;
        this.vocabulary = QueryVocabulary.of(snapshot);
        this.random = new SplittableRandom(options.seed());
        this.witnesses = new Witnesses(snapshot, random);
        this.preferences = new Preferences(vocabulary, options.filter());
        this.options = options;
    }

    /**
     * Empty if the walk was rejected, or got no further than a single concept.
     *
     * @param strictness 1 to take little but what the filter is sure of, down to 0 to take all that it passes
     */
    Optional<QueryTree> next(Ground ground, double strictness) {
        return start(ground)
                .filter(start -> random.nextDouble() < StrictMath.pow(preferences.familiarity(start), strictness))
                .map(start -> grow(QueryTree.of(List.of(start)), strictness))
                .filter(tree -> options.steps() == 0
                        || tree.size() > 1
                        || tree.concepts().size() > 1);
    }

    private Optional<Node> start(Ground ground) {
        witnessOfNode.clear();
        if (ground == Ground.ONTOLOGY) {
            return witnesses.pick(moves.terms(MoveType.CONCEPT));
        }
        Optional<Witnesses.Witness> witness = witnesses.draw();
        witness.ifPresent(each -> witnessOfNode.add(each.thing()));
        return witness.map(Witnesses.Witness::concept);
    }

    private QueryTree grow(QueryTree start, double strictness) {
        QueryTree tree = start;
        int left = options.steps() == 0 ? 0 : 1 + random.nextInt(options.steps());
        for (int tries = left * TRIES_PER_STEP; left > 0 && tries > 0; tries--) {
            Position position = tree.at(random.nextInt(tree.size()));
            Site site = moves.at(tree, position.number());
            Optional<QueryTree> grown = witnessOfNode.isEmpty()
                    ? stepInOntology(site, position, strictness)
                    : stepInData(site, position, strictness);
            if (grown.isPresent()) {
                tree = grown.get();
                left--;
            }
        }
        return moves.canonical(tree);
    }

    private Optional<QueryTree> stepInOntology(Site site, Position position, double strictness) {
        Node incoming = position.incoming();
        // "something" needs a noun before it needs a clause.
        boolean bare = position.node().concepts().isEmpty() && incoming != null && vocabulary.range(incoming) == null;
        MoveType kind = bare ? MoveType.CONCEPT : randomKind();
        return draw(site.fitting(kind, moves.terms(kind)), position, kind, strictness)
                .limit(MAX_REFUSED)
                .filter(move -> site.isPossible(kind, move))
                .findFirst()
                .map(move -> site.add(kind, noted(move)));
    }

    private Optional<QueryTree> stepInData(Site site, Position position, double strictness) {
        Node thing = witnessOfNode.get(position.number());
        List<Node> said = position.node().concepts();
        MoveType kind = randomKind();
        if (kind == MoveType.CONCEPT) {
            return draw(site.fitting(kind, witnesses.concepts(thing, said)), position, kind, strictness)
                    .findFirst()
                    .map(move -> site.add(kind, noted(move)));
        }
        Map<Node, List<Node>> facts = witnesses.facts(thing, said);
        return draw(site.fitting(kind, facts.keySet()), position, kind, strictness)
                .findFirst()
                .map(move -> {
                    Node property = noted(move).term();
                    Node value = witnesses
                            .pick(facts.getOrDefault(property, List.of()))
                            .orElseThrow();
                    witnessOfNode.add(position.number() + position.node().size(), value);
                    boolean classless = vocabulary.ontology().isDatatypeProperty(property)
                            || (moves.namesItsValue(property) && random.nextDouble() >= NAMED_VALUE_WITH_CLASS);
                    return site.addEdge(property, classless ? Optional.empty() : witnesses.conceptOf(value, property));
                });
    }

    private MoveType randomKind() {
        return random.nextDouble() < CONCEPT_SHARE ? MoveType.CONCEPT : MoveType.RELATION;
    }

    /**
     * Samples by weight: each candidate gets an exponential random key, and the smallest comes first. It is then
     * accepted with its weight as the probability, so a step with only doubtful candidates is often skipped.
     */
    private Stream<Suggestion> draw(List<Suggestion> fitting, Position position, MoveType kind, double strictness) {
        List<Drawn> candidates = new ArrayList<>();
        for (Suggestion candidate : fitting) {
            double weight = StrictMath.pow(preferences.weight(position, kind, candidate), strictness);
            double repeatPenalty = 1 + taken.getOrDefault(candidate.term(), 0);
            candidates.add(
                    new Drawn(candidate, weight, -StrictMath.log(1 - random.nextDouble()) * repeatPenalty / weight));
        }
        double acceptance = random.nextDouble();
        return candidates.stream()
                .sorted(Comparator.comparingDouble(Drawn::key))
                .takeWhile(each -> acceptance < each.weight())
                .map(Drawn::suggestion);
    }

    private Suggestion noted(Suggestion move) {
        taken.merge(move.term(), 1, Integer::sum);
        return move;
    }
}
