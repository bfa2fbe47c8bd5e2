package org.verbena.exploration;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.compatibility.Judgement;
import org.verbena.exploration.answers.Prospects;
import org.verbena.exploration.reasoning.InferredHierarchy;
import org.verbena.exploration.reasoning.NodeReasoner;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.store.Cancellation;

/** Suggests and scores what the axioms allow at one node of a satisfiable query. Not thread-safe. */
public final class Focus {
    private static final double NEUTRAL_SCORE = 0.5;

    /** Judging a term for the first time takes milliseconds, so of more terms than this only some are judged. */
    private static final int MAX_JUDGED_IN_FULL = 5000;

    private static final int SHORTLIST_SIZE = 150;

    private final QueryVocabulary vocabulary;
    private final CompatibilityJudge judge;
    private final Filter filter;
    private final Position position;
    private final NodeReasoner nodeReasoner;
    private final boolean open;
    private final List<Node> judgedAs;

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
                ? vocabulary.mostSpecific(nodeReasoner.evident())
                : vocabulary.taxonomy().mostSpecific(stated);
    }

    /** The concepts that can be added. */
    public List<Suggestion> concepts() {
        return vocabulary.concepts().stream()
                .filter(this::offersConcept)
                .map(this::concept)
                .toList();
    }

    /** The relations that can be added. */
    public List<Suggestion> relations() {
        return vocabulary.relations().stream()
                .filter(this::offersRelation)
                .map(this::relation)
                .toList();
    }

    /** Whether the query stays satisfiable with a concept, and says more. */
    public boolean offersConcept(Node concept) {
        return open && !nodeReasoner.implies(concept) && nodeReasoner.admits(concept);
    }

    /** Whether the node could take a concept or a relation at all: it is no fixed value, and no literal. */
    public boolean isOpen() {
        return open;
    }

    /** Whether a concept says more than the query implies. Cheaper than {@link #offersConcept} for a few concepts. */
    public boolean gains(Node concept) {
        return !nodeReasoner.impliesOne(concept);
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

    /**
     * The candidates that are worth judging. That is all of them, unless the vocabulary is as large as Wikidata's. Then
     * it is those with the most answers, then those that the axioms tie to the node, then the most used.
     *
     * @param terms all concepts or all relations
     * @param wanted how many suggestions will be shown
     */
    Stream<Node> shortlist(List<Node> terms, Predicate<Node> candidate, Prospects prospects, int wanted) {
        Stream<Node> candidates = terms.stream().filter(candidate);
        if (vocabulary.concepts().size() + vocabulary.relations().size() <= MAX_JUDGED_IN_FULL) {
            return candidates;
        }
        return candidates
                .map(term -> new Promise(term, isTied(term), vocabulary.use().ownCount(term)))
                .sorted(Comparator.comparing(Promise::term, prospects.order())
                        .thenComparing(Promise::tied, Comparator.reverseOrder())
                        .thenComparingLong(each -> -each.uses()))
                .limit(SHORTLIST_SIZE + (long) wanted)
                .map(Promise::term);
    }

    private record Promise(Node term, boolean tied, long uses) {}

    /** A class below one of the node's, or a property with a domain that the node is in. */
    private boolean isTied(Node term) {
        InferredHierarchy taxonomy = vocabulary.taxonomy();
        return judgedAs.stream()
                .anyMatch(concept -> taxonomy.implies(term, concept)
                        || vocabulary.ontology().statedDomains(term).stream()
                                .anyMatch(domain -> taxonomy.implies(concept, domain)));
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
