package org.verbena.exploration;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.exploration.answers.Prospects;
import org.verbena.exploration.answers.TreeMatcher;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.reasoning.TermUse;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.store.dataset.Snapshot;

/** Changes queries, and suggests how they can go on. */
public final class Explorer {
    private static final int CACHED_PROSPECTS = 64;
    private static final int CACHED_COUNTS = 10_000;

    /** The share of a property's values that must have a class, for a new edge to lead to it. */
    private static final double USUAL_SHARE = 0.6;

    private final Snapshot snapshot;
    private final CompatibilityJudge judge;
    private final Map<Node, Optional<Node>> targets = new ConcurrentHashMap<>();
    private final Cache<Place, Prospects> prospects = Caffeine.newBuilder()
            .maximumSize(CACHED_PROSPECTS)
            .executor(Runnable::run)
            .build();
    private final Cache<QueryTree, Count> counts = Caffeine.newBuilder()
            .maximumSize(CACHED_COUNTS)
            .executor(Runnable::run)
            .build();

    private record Place(QueryTree tree, int node) {}

    /** How many answers a query has or, unless {@code complete}, has at least. */
    record Count(int answers, boolean complete) {
        static final int LIMIT = 1000;
        static final int MAX_TRIPLES = 5000;
    }

    private Explorer(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.judge = new CompatibilityJudge(snapshot);
    }

    public static Explorer of(Snapshot snapshot) {
        return snapshot.derived(Explorer.class, Explorer::new);
    }

    /**
     * Sensible next concepts and relations for something of all these classes, best first. There are none if one is not
     * a class of the dataset, or if nothing can be of them all.
     */
    public List<Suggestion> refine(List<Node> classes, OptionalInt limit) {
        QueryTree tree = QueryTree.of(classes);
        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        if (!classes.stream().allMatch(vocabulary::isConcept)
                || !vocabulary.theory().isSatisfiable(tree)) {
            return List.of();
        }
        Focus focus = focus(tree, 0, Filter.LEARNED);
        Prospects seen = prospects(tree, 0);
        Stream<Suggestion> all = Stream.concat(
                focus.shortlist(vocabulary.concepts(), focus::offersConcept, seen, limit.orElse(0))
                        .map(focus::concept),
                focus.shortlist(vocabulary.relations(), focus::offersRelation, seen, limit.orElse(0))
                        .map(focus::relation));
        return ranked(all, seen).stream()
                .filter(Suggestion::fits)
                .limit(limit.orElse(Integer.MAX_VALUE))
                .map(this::withLikeliestRange)
                .toList();
    }

    /** Fails with a message if the operation does not apply, or if nothing could satisfy the result. */
    public QueryTree apply(QueryTree tree, Operation operation) {
        return new Editor(QueryVocabulary.of(snapshot)).apply(tree, operation);
    }

    /**
     * The class that a new edge leads to: the property's range or likeliest class. Every class of a query is tested, so
     * there is none if that would lose many of the data's values, nor if the phrase has its own noun for them.
     */
    public Optional<Node> target(Node property) {
        return targets.computeIfAbsent(property, each -> {
            QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
            QueryWording words = QueryWording.of(snapshot);
            if (words.namesItsValue(each) || vocabulary.ontology().isDatatypeProperty(each)) {
                return Optional.empty();
            }
            return Optional.ofNullable(vocabulary.range(each))
                    .filter(type -> holdsMostValues(each, type))
                    .or(() -> likeliestRange(each));
        });
    }

    private Suggestion withLikeliestRange(Suggestion stated) {
        Node term = stated.term();
        return stated.range() != null || !QueryVocabulary.of(snapshot).isRelation(term)
                ? stated
                : new Suggestion(
                        term, likeliestRange(term).orElse(null), stated.score(), stated.fits(), stated.reason());
    }

    /** For a property without a range, the class that a shape or the data gives its values. */
    private Optional<Node> likeliestRange(Node property) {
        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        return vocabulary
                .ontology()
                .likeliestRange(property)
                .filter(type -> vocabulary.range(property) == null
                        && vocabulary.isOffered(type)
                        && QueryWording.of(snapshot).hasOwnName(type)
                        && holdsMostValues(property, type));
    }

    private boolean holdsMostValues(Node property, Node type) {
        return QueryVocabulary.of(snapshot).use().shareOfValues(property, type) >= USUAL_SHARE;
    }

    Prospects prospects(QueryTree tree, int node) {
        return prospects.get(
                new Place(tree, node), place -> Prospects.of(QueryVocabulary.of(snapshot), tree, node, this::target));
    }

    Count count(QueryTree tree) {
        return counts.get(tree, each -> {
            TreeMatcher.Found found =
                    new TreeMatcher(QueryVocabulary.of(snapshot), each).answers(Count.LIMIT, Count.MAX_TRIPLES);
            return new Count(found.values().size(), found.complete());
        });
    }

    /** Those that leave answers come first. Of the rest, terms that the data uses do, and then high scores. */
    List<Suggestion> ranked(Stream<Suggestion> suggestions, Prospects prospects) {
        TermUse use = QueryVocabulary.of(snapshot).use();
        Comparator<Suggestion> withoutAnswers = Comparator.comparing((Suggestion each) -> use.count(each.term()) > 0)
                .thenComparingDouble(Suggestion::score)
                .thenComparingLong(each -> use.ownCount(each.term()))
                .reversed();
        return suggestions
                .sorted(Comparator.comparing(Suggestion::term, prospects.order())
                        .thenComparing(withoutAnswers))
                .toList();
    }

    /** A node of a tree that {@link #apply} gave, or that is otherwise known to be satisfiable. */
    public Focus focus(QueryTree tree, int node, Filter filter) {
        return new Focus(QueryVocabulary.of(snapshot), judge, filter, tree, node);
    }
}
