package org.verbena.exploration;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.reasoning.NodeReasoner;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.Operation;
import org.verbena.exploration.tree.Operation.AddConcept;
import org.verbena.exploration.tree.Operation.AddRelation;
import org.verbena.exploration.tree.Operation.Delete;
import org.verbena.exploration.tree.Operation.Fix;
import org.verbena.exploration.tree.Operation.Substitute;
import org.verbena.exploration.tree.Operation.Weaken;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Edge;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;

/** Applies operations, and lets through only trees of the dataset's terms that something could satisfy. */
record Editor(QueryVocabulary vocabulary) {
    QueryTree apply(QueryTree tree, Operation operation) {
        return checked(changed(tree, operation));
    }

    /** The result of an operation, unchecked. */
    QueryTree changed(QueryTree tree, Operation operation) {
        return tree.replace(operation.node(), replacement(tree, operation));
    }

    QueryTree checked(QueryTree tree) {
        checkTerms(tree);
        if (!vocabulary.theory().isSatisfiable(tree)) {
            throw new VerbenaException("By the ontology's axioms, nothing can satisfy this query.");
        }
        return tree;
    }

    void checkTerms(QueryTree tree) {
        for (Position position : tree.positions()) {
            QueryTree node = position.node();
            node.concepts().forEach(concept -> require(vocabulary.isConcept(concept), concept, "a class"));
            Node incoming = position.incoming();
            if (incoming != null) {
                require(vocabulary.isRelation(incoming), incoming, "a property");
                if (!(node.concepts().isEmpty() && node.edges().isEmpty())
                        && vocabulary.ontology().isDatatypeProperty(incoming)) {
                    throw new VerbenaException("The values of <" + incoming.getURI()
                            + "> are literals, which take no concepts or relations.");
                }
            } else if (node.value() != null) {
                throw new VerbenaException("Node 0 is what the query asks for, so it cannot be fixed to a value.");
            }
        }
    }

    /** What takes the node's place; null if it goes. */
    private @Nullable QueryTree replacement(QueryTree tree, Operation operation) {
        Position position = tree.at(operation.node());
        QueryTree node = position.node();
        if (operation instanceof AddConcept add) {
            return node.plus(add.concept());
        }
        if (operation instanceof AddRelation add) {
            require(vocabulary.isRelation(add.property()), add.property(), "a property");
            Node range = add.range() != null ? add.range() : vocabulary.range(add.property());
            Edge edge = new Edge(add.property(), nodeOf(Ontology.THING.equals(range) ? null : range));
            return node.edges().stream().anyMatch(other -> repeats(edge, other)) ? node : node.plus(edge);
        }
        if (operation instanceof Substitute substitute) {
            return substituted(node, substitute);
        }
        if (operation instanceof Delete delete) {
            Node concept = delete.concept();
            return concept == null ? null : node.withConcepts(others(node, concept));
        }
        if (operation instanceof Weaken weaken) {
            return weakened(tree, position, weaken.concept());
        }
        return QueryTree.fixedTo(((Fix) operation).value());
    }

    /** Whether a new edge says nothing that another does not. One with a fixed value leaves room for a second value. */
    private boolean repeats(Edge edge, Edge other) {
        return edge.property().equals(other.property())
                && other.target().value() == null
                && edge.target().concepts().stream()
                        .allMatch(concept -> other.target().concepts().stream()
                                .anyMatch(said -> vocabulary.taxonomy().implies(said, concept)));
    }

    /** The new concept takes the old one's place in the sentence. */
    private QueryTree substituted(QueryTree node, Substitute substitute) {
        QueryTree rest = without(node, substitute.concept());
        return substitute.concept() == null
                ? rest.plus(substitute.by())
                : rest.withConcepts(node.concepts().stream()
                        .filter(each -> each.equals(substitute.concept())
                                || rest.concepts().contains(each))
                        .map(each -> each.equals(substitute.concept()) ? substitute.by() : each)
                        .toList());
    }

    /** Replaces a concept by those of its ancestors that the rest of the query implies anyway. */
    private QueryTree weakened(QueryTree tree, Position position, @Nullable Node concept) {
        QueryTree node = position.node();
        if (node.value() != null && position.incoming() != null) {
            Node range = vocabulary.range(position.incoming());
            return nodeOf(range != null && vocabulary.use().isInstance(node.value(), range) ? range : null);
        }
        QueryTree rest = without(node, concept);
        NodeReasoner nodeReasoner =
                vocabulary.theory().nodeReasoner(tree.replace(position.number(), rest), position.number());
        List<Node> stillImplied = node.concepts().stream()
                .flatMap(each -> vocabulary.taxonomy().ancestors(each).stream())
                .filter(nodeReasoner::implies)
                .filter(each -> rest.concepts().stream()
                        .noneMatch(kept -> vocabulary.taxonomy().implies(kept, each)))
                .toList();
        List<Node> concepts = new ArrayList<>(vocabulary.mostSpecific(stillImplied));
        concepts.addAll(rest.concepts());
        return rest.withConcepts(concepts);
    }

    /** The node without a concept and its ancestors or, for null, without any concept or value. */
    QueryTree without(QueryTree node, @Nullable Node concept) {
        List<Node> kept = concept == null
                ? List.of()
                : others(node, concept).stream()
                        .filter(other -> !vocabulary.taxonomy().implies(concept, other))
                        .toList();
        return new QueryTree(kept, null, node.edges());
    }

    private static List<Node> others(QueryTree node, Node concept) {
        if (!node.concepts().contains(concept)) {
            throw new VerbenaException("The node does not have the concept " + quoted(concept) + ".");
        }
        return node.concepts().stream().filter(other -> !other.equals(concept)).toList();
    }

    private static QueryTree nodeOf(@Nullable Node concept) {
        return QueryTree.of(Stream.ofNullable(concept).toList());
    }

    private static void require(boolean known, Node term, String kind) {
        if (!known) {
            throw new VerbenaException(quoted(term) + " is not " + kind + " of this dataset.");
        }
    }

    private static String quoted(Node term) {
        return "<" + StringUtils.abbreviate(term.toString(), 200) + ">";
    }
}
