package org.verbena.exploration;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.compatibility.Judgement;
import org.verbena.exploration.reasoning.NodeReasoner;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.store.Cancellation;

/** Suggests and scores what the axioms allow at one node of a satisfiable query. Not thread-safe. */
public final class Focus {
    private static final double NEUTRAL_SCORE = 0.5;
    private static final Comparator<Ranked> BEST_FIRST = Comparator.comparing(
                    (Ranked each) -> each.suggestion().fits())
            .thenComparingDouble(each -> each.suggestion().score())
            .thenComparingLong(Ranked::usesByConcepts)
            .thenComparingInt(Ranked::uses)
            .reversed();

    private final QueryVocabulary vocabulary;
    private final CompatibilityJudge judge;
    private final Filter filter;
    private final Position position;
    private final NodeReasoner nodeReasoner;
    private final boolean open;
    private final List<Node> judgedAs;

    private record Ranked(Suggestion suggestion, long usesByConcepts, int uses) {}

    Focus(QueryVocabulary vocabulary, CompatibilityJudge judge, Filter filter, QueryTree tree, int node) {
        this.vocabulary = vocabulary;
        this.judge = judge;
        this.filter = filter;
        this.position = tree.at(node);
        this.nodeReasoner = vocabulary.theory().nodeReasoner(tree, node);
        Node incoming = position.incoming();
        this.open = position.node().value() == null
                && (incoming == null || !vocabulary.ontology().isDatatypeProperty(incoming));
        List<Node> stated = position.node().concepts();
        this.judgedAs = stated.isEmpty()
                ? vocabulary.mostSpecific(vocabulary.concepts().stream()
                        .filter(nodeReasoner::implies)
                        .toList())
                : vocabulary.taxonomy().mostSpecific(stated);
    }

    /** The concepts that can be added, best first, those that fit before those that do not. */
    public List<Suggestion> concepts() {
        return ranked(vocabulary.concepts().stream().filter(this::offersConcept).map(this::concept));
    }

    public List<Suggestion> relations() {
        return ranked(
                vocabulary.relations().stream().filter(this::offersRelation).map(this::relation));
    }

    /** Whether the query stays satisfiable with a concept, and says more. */
    public boolean offersConcept(Node concept) {
        return open && !nodeReasoner.implies(concept) && nodeReasoner.admits(concept);
    }

    public boolean offersRelation(Node property) {
        return open && nodeReasoner.admits(property, vocabulary.range(property));
    }

    /** A concept must go with the node's concepts, with its relations, and with the one that leads to it. */
    public Suggestion concept(Node concept) {
        Stream<Optional<Judgement>> asObject = Stream.ofNullable(position.incoming())
                .filter(property -> vocabulary.range(property) == null)
                .map(property -> judge.object(concept, property, filter));
        Stream<Optional<Judgement>> asSubject =
                position.node().edges().stream().map(edge -> judge.subject(concept, edge.property(), filter));
        Stream<Optional<Judgement>> asConcept = judgedAs.stream().map(each -> judge.concepts(each, concept, filter));
        return worst(concept, null, Stream.concat(asConcept, Stream.concat(asSubject, asObject)));
    }

    public Suggestion relation(Node property) {
        return worst(
                property,
                vocabulary.range(property),
                judgedAs.stream().map(each -> judge.subject(each, property, filter)));
    }

    /** Whether a concept could be said of the node, even if that adds nothing. */
    boolean admits(Node concept) {
        return open && nodeReasoner.admits(concept);
    }

    /** Ties go to what instances of the node's concepts have most often, and then to the more used term. */
    List<Suggestion> ranked(Stream<Suggestion> suggestions) {
        return suggestions
                .map(each -> new Ranked(
                        each, usesByConcepts(each.term()), vocabulary.use().count(each.term())))
                .sorted(BEST_FIRST)
                .map(Ranked::suggestion)
                .toList();
    }

    private long usesByConcepts(Node term) {
        long uses = 0;
        for (Node concept : judgedAs) {
            uses += vocabulary.use().propertiesOf(concept).getOrDefault(term, 0L);
        }
        return uses;
    }

    private Suggestion worst(Node term, @Nullable Node range, Stream<Optional<Judgement>> judgements) {
        Cancellation.check();
        return judgements
                .flatMap(Optional::stream)
                .min(Comparator.comparing(Judgement::verdict).thenComparingDouble(Judgement::score))
                .map(worst -> new Suggestion(term, range, worst.score(), worst.verdict(), worst.reason()))
                .orElseGet(() -> new Suggestion(term, range, NEUTRAL_SCORE, true, null));
    }
}
