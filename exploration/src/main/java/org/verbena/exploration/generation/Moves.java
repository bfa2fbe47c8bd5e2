package org.verbena.exploration.generation;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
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
        QueryWording words = QueryWording.of(snapshot);
        this.concepts = vocabulary.concepts().stream()
                .filter(concept -> isNamed(concept) && vocabulary.taxonomy().isSatisfiable(concept))
                .toList();
        this.relations = vocabulary.relations().stream()
                .filter(property -> words.sense(property, null).isPresent())
                .toList();
    }

    /** The concepts that a query can start from. */
    List<Node> concepts() {
        return concepts;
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

    private boolean isNamed(Node concept) {
        return vocabulary.ontology().name(concept).isPresent();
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

        List<Suggestion> fitting(MoveType kind, Predicate<Node> wanted) {
            Stream<Suggestion> candidates = kind == MoveType.CONCEPT
                    ? concepts.stream().filter(wanted).map(focus::concept)
                    : relations.stream().filter(wanted).filter(this::isNew).map(focus::relation);
            return candidates.filter(Suggestion::fits).toList();
        }

        boolean isOffered(MoveType kind, Suggestion suggestion) {
            return kind == MoveType.CONCEPT
                    ? focus.offersConcept(suggestion.term())
                    : focus.offersRelation(suggestion.term());
        }

        QueryTree add(MoveType kind, Suggestion suggestion) {
            if (kind == MoveType.CONCEPT) {
                return tree.replace(number, node.plus(suggestion.term()));
            }
            QueryTree target = QueryTree.of(Stream.ofNullable(suggestion.range())
                    .filter(Moves.this::isNamed)
                    .toList());
            return tree.replace(number, node.plus(new Edge(suggestion.term(), target)));
        }

        /** A second edge like the first would only repeat it. */
        private boolean isNew(Node property) {
            return node.edges().stream().noneMatch(edge -> edge.property().equals(property));
        }
    }
}
