package org.verbena.exploration.generation;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.exploration.Explorer;
import org.verbena.exploration.Filter;
import org.verbena.exploration.Focus;
import org.verbena.exploration.Suggestion;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/** The add operations that generation may use: those that the filter passes, on terms that can be put in words. */
final class Moves {
    private final Explorer explorer;
    private final QueryVocabulary vocabulary;
    private final QueryWording words;
    private final Filter filter;
    private final List<Node> concepts;
    private final List<Node> relations;

    enum MoveType {
        CONCEPT,
        RELATION
    }

    Moves(Snapshot snapshot, QueryVocabulary vocabulary, Filter filter) {
        this.explorer = Explorer.of(snapshot);
        this.vocabulary = vocabulary;
        this.filter = filter;
        this.words = QueryWording.of(snapshot);
        this.concepts = vocabulary.concepts().stream()
                .filter(concept ->
                        words.hasOwnName(concept) && vocabulary.taxonomy().isSatisfiable(concept))
                .toList();
        this.relations = vocabulary.relations().stream().filter(words::isWorded).toList();
    }

    /** The terms that a move of this kind can add. */
    List<Node> terms(MoveType kind) {
        return kind == MoveType.CONCEPT ? concepts : relations;
    }

    /** Whether a relation's phrase says what its value is, so that the value needs no class. */
    boolean namesItsValue(Node property) {
        return words.namesItsValue(property);
    }

    Site at(QueryTree tree, int node) {
        return new Site(tree, node);
    }

    /** A normal form, which is the same in whatever order the concepts and relations were added. */
    QueryTree canonical(QueryTree tree) {
        return new QueryTree(
                vocabulary.mostSpecific(tree.concepts()),
                tree.value(),
                tree.edges().stream()
                        .sorted(Comparator.comparing(Edge::property, UserData.NODE_ORDER))
                        .map(edge -> new Edge(edge.property(), canonical(edge.target())))
                        .toList());
    }

    /** One node of a tree. Scoring comes first, so that the reasoner need only be asked about what is drawn. */
    final class Site {
        private final QueryTree tree;
        private final int number;
        private final QueryTree node;
        private final Focus focus;

        private Site(QueryTree tree, int number) {
            this.tree = tree;
            this.number = number;
            this.node = tree.at(number).node();
            this.focus = explorer.focus(tree, number, filter);
        }

        /** Those of some terms that add something and that the filter passes. */
        List<Suggestion> fitting(MoveType kind, Collection<Node> terms) {
            if (!focus.isOpen()) {
                return List.of();
            }
            Stream<Suggestion> candidates = kind == MoveType.CONCEPT
                    ? terms.stream().filter(this::isUnsaid).map(focus::concept)
                    : terms.stream()
                            .filter(term -> words.isWorded(term) && isNew(term))
                            .map(focus::relation);
            return candidates.filter(Suggestion::fits).toList();
        }

        /** Asks the reasoner about one move, which is cheaper than {@link #isOffered} unless many are asked about. */
        boolean isPossible(MoveType kind, Suggestion suggestion) {
            return vocabulary.theory().isSatisfiable(add(kind, suggestion))
                    && (kind == MoveType.RELATION || focus.gains(suggestion.term()));
        }

        boolean isOffered(MoveType kind, Suggestion suggestion) {
            return kind == MoveType.CONCEPT
                    ? focus.offersConcept(suggestion.term())
                    : focus.offersRelation(suggestion.term());
        }

        QueryTree add(MoveType kind, Suggestion suggestion) {
            Node term = suggestion.term();
            return kind == MoveType.CONCEPT
                    ? tree.replace(number, node.plus(term))
                    : addEdge(term, explorer.target(term).filter(words::hasOwnName));
        }

        QueryTree addEdge(Node property, Optional<Node> target) {
            return tree.replace(
                    number,
                    node.plus(new Edge(property, QueryTree.of(target.stream().toList()))));
        }

        private boolean isUnsaid(Node concept) {
            return node.concepts().stream()
                    .noneMatch(said -> vocabulary.taxonomy().implies(said, concept));
        }

        /** A second edge like the first would only repeat it. */
        private boolean isNew(Node property) {
            return node.edges().stream().noneMatch(edge -> edge.property().equals(property));
        }
    }
}
