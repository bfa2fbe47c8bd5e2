package org.verbena.exploration.sparql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.verbena.exploration.reasoning.DomainsAndRanges;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.Iris;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.ontology.Conventions;

/**
 * Writes a tree as a SELECT that needs no inference from the store. A thing counts as being of a class if it has that
 * type or one below it, or a property whose domain or range says so. So a test that an edge implies can be left out,
 * and taking the edge away again loses no answer.
 */
public final class SparqlWriter {
    private static final int LINE_WIDTH = 100;

    private final QueryVocabulary vocabulary;
    private final DomainsAndRanges roles;
    private final PrefixedNames terms;
    private final List<Position> positions;
    private final List<String> patterns = new ArrayList<>();
    private int extraVariables;

    private SparqlWriter(DatasetGraph dataset, QueryVocabulary vocabulary, QueryTree tree) {
        this.vocabulary = vocabulary;
        this.roles = vocabulary.theory().roles();
        this.terms = new PrefixedNames(dataset.prefixes().getMappingCopy());
        this.positions = tree.positions();
    }

    /** A query whose one variable holds what a node of the tree can stand for. */
    public static String select(DatasetGraph dataset, QueryVocabulary vocabulary, QueryTree tree, int node) {
        return new SparqlWriter(dataset, vocabulary, tree).select(node);
    }

    private String select(int node) {
        Position root = positions.get(0);
        Optional<Node> start = rareConcept(root);
        start.ifPresent(concept -> patterns.add(distinct(membershipPatterns("?x", concept))));
        addEdges(root, true);
        boolean bound = !patterns.isEmpty();
        for (Position position : positions) {
            for (Node concept : conceptsToTest(position)) {
                if (position.number() == 0 && start.equals(Optional.of(concept))) {
                    continue;
                }
                List<String> ways = membershipPatterns(variable(position), concept);
                patterns.add(bound ? anyExists(ways) : union(ways));
                bound = true;
            }
        }
        if (!bound) {
            patterns.add(union(List.of("?x ?property []", "[] ?property ?x FILTER(!isLiteral(?x))")));
        }
        return terms.declarations()
                + "SELECT DISTINCT " + variable(positions.get(node)) + "\n" + graphs() + "WHERE {\n"
                + String.join("\n", patterns).indent(2) + "}\n";
    }

    /** Without a fixed value, it is faster to start from a small class than from a much used property. */
    private Optional<Node> rareConcept(Position root) {
        if (root.node().edges().isEmpty() || hasValue(root)) {
            return Optional.empty();
        }
        Node first = root.node().edges().get(0).property();
        return conceptsToTest(root).stream()
                .filter(concept -> vocabulary.use().isRarer(concept, first))
                .findFirst();
    }

    /** ARQ joins in the order written, so the path from the first fixed value to the root comes first. */
    private void addEdges(Position parent, boolean unbound) {
        List<Position> children = positions.stream()
                .filter(position -> position.parent() == parent.number())
                .sorted(Comparator.comparing(position -> !hasValue(position)))
                .toList();
        for (Position child : children) {
            if (unbound && child.number() == children.get(0).number() && hasValue(child)) {
                addEdges(child, true);
                addEdge(parent, child);
            } else {
                addEdge(parent, child);
                addEdges(child, false);
            }
        }
    }

    private void addEdge(Position parent, Position child) {
        List<Node> properties = Stream.ofNullable(child.incoming())
                .flatMap(property -> vocabulary.ontology().subProperties(property).stream())
                .toList();
        Node value = child.node().value();
        boolean spelt = value != null && (value.isLiteral() || Iris.isWritable(value.getURI()));
        String object = spelt ? NodeFmtLib.strNT(value) : variable(child);
        patterns.add(
                anyOf(properties, "?property", property -> variable(parent) + " " + property + " " + object) + " .");
        if (value != null && !spelt) {
            String iri = NodeFmtLib.strNT(NodeFactory.createLiteralString(value.getURI()));
            patterns.add("FILTER(isIRI(" + object + ") && STR(" + object + ") = " + iri + ")");
        }
    }

    private List<Node> conceptsToTest(Position position) {
        Node incoming = position.incoming();
        return vocabulary.taxonomy().mostSpecific(position.node().concepts()).stream()
                .filter(concept ->
                        incoming == null || !roles.objectTypes(incoming).contains(concept))
                .filter(concept -> position.node().edges().stream()
                        .noneMatch(edge -> roles.subjectTypes(edge.property()).contains(concept)))
                .toList();
    }

    private List<String> membershipPatterns(String thing, Node concept) {
        List<String> ways = new ArrayList<>();
        ways.add(anyOf(
                vocabulary.taxonomy().descendants(concept),
                "?class",
                type -> thing + " " + typePredicate() + " " + type));
        List<Node> withDomain = usedProperties(concept, roles::subjectTypes);
        if (!withDomain.isEmpty()) {
            ways.add(anyOf(withDomain, "?property", property -> thing + " " + property + " []"));
        }
        List<Node> withRange = usedProperties(concept, roles::objectTypes);
        if (!withRange.isEmpty()) {
            ways.add(anyOf(withRange, "?property", property -> "[] " + property + " " + thing)
                    + (thing.equals("?x") ? " FILTER(!isLiteral(?x))" : ""));
        }
        return ways;
    }

    private String typePredicate() {
        return vocabulary.ontology().typePredicates().stream()
                .map(type -> Conventions.STANDARD.givesTypes(type) ? "a" : terms.spell(type))
                .collect(Collectors.joining("|"));
    }

    private List<Node> usedProperties(Node concept, Function<Node, Set<Node>> impliedTypes) {
        return vocabulary.usedProperties().stream()
                .filter(property -> impliedTypes.apply(property).contains(concept))
                .toList();
    }

    /** A triple pattern that holds any one of some terms. */
    private String anyOf(List<Node> choices, String variableName, UnaryOperator<String> pattern) {
        List<String> spelt = choices.stream()
                .filter(term -> Iris.isWritable(term.getURI()))
                .map(terms::spell)
                .toList();
        if (spelt.size() == 1) {
            return pattern.apply(spelt.get(0));
        }
        String variable = variableName + ++extraVariables;
        return "VALUES " + variable + " {" + wrapped(spelt) + " }\n" + pattern.apply(variable);
    }

    /** Triples in named graphs count, whether the union default graph is on or off. */
    private String graphs() {
        List<Node> named = vocabulary.ontology().data().namedGraphs().stream()
                .filter(graph -> graph.isURI() && Iris.isWritable(graph.getURI()))
                .toList();
        return named.isEmpty()
                ? ""
                : Stream.concat(Stream.of(Quad.defaultGraphIRI), named.stream())
                        .map(graph -> "FROM <" + graph.getURI() + ">\n")
                        .collect(Collectors.joining());
    }

    private static String wrapped(List<String> words) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String word : words) {
            if (text.length() > lineStart && text.length() - lineStart + word.length() > LINE_WIDTH) {
                lineStart = text.length();
                text.append("\n ");
            }
            text.append(' ').append(word);
        }
        return text.toString();
    }

    private static String union(List<String> ways) {
        return ways.size() == 1
                ? ways.get(0) + " ."
                : ways.stream().map(SparqlWriter::group).collect(Collectors.joining(" UNION "));
    }

    private static String distinct(List<String> ways) {
        return ways.size() == 1 ? union(ways) : group("SELECT DISTINCT ?x " + group(union(ways)));
    }

    private static String anyExists(List<String> ways) {
        return ways.stream().map(way -> "EXISTS " + group(way)).collect(Collectors.joining(" || ", "FILTER(", ")"));
    }

    private static String group(String pattern) {
        return pattern.contains("\n") ? "{\n" + pattern.indent(2) + "}" : "{ " + pattern + " }";
    }

    private static boolean hasValue(Position position) {
        return position.node().positions().stream().anyMatch(each -> each.node().value() != null);
    }

    private static String variable(Position position) {
        return position.number() == 0 ? "?x" : "?x" + position.number();
    }
}
