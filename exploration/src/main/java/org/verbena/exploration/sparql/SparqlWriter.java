package org.verbena.exploration.sparql;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.Quad;
import org.jspecify.annotations.Nullable;
import org.verbena.exploration.answers.Seed;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.tree.Iris;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.exploration.tree.QueryTree.Position;
import org.verbena.ontology.Conventions;
import org.verbena.store.dataset.Snapshot;

/**
 * Writes a tree as SPARQL that needs no inference from the store. Every concept of the tree is tested. ARQ joins paths
 * in the order written, so the patterns spread out from the one that matches least. Each writer writes one query.
 */
public final class SparqlWriter {
    /** Past this many steps up the hierarchy, summed over all rows, a query takes seconds. */
    private static final int MAX_STEPS_UP = 150_000;

    /** A subquery holds back the first answer until all rows are read, so it pays only for a class with more above it. */
    private static final int MAX_ANCESTORS = 20;

    private final QueryVocabulary vocabulary;
    private final ClassPaths paths;
    private final PrefixedNames terms;
    private final Function<Node, List<Node>> predicates;
    private final QueryTree tree;
    private final List<Position> positions;
    private final List<String> patterns = new ArrayList<>();
    private final List<String> filters = new ArrayList<>();
    private int extraVariables;
    private long expectedRows;

    public SparqlWriter(Snapshot snapshot, QueryTree tree) {
        this(snapshot, tree, QueryVocabulary.of(snapshot).use()::predicates);
    }

    /** With a choice of the predicates whose triples count for a property. */
    public SparqlWriter(Snapshot snapshot, QueryTree tree, Function<Node, List<Node>> predicates) {
        this.vocabulary = QueryVocabulary.of(snapshot);
        this.paths = ClassPaths.of(snapshot);
        this.terms = new PrefixedNames(snapshot.dataset().prefixes().getMappingCopy());
        this.predicates = predicates;
        this.tree = tree;
        this.positions = tree.positions();
    }

    public static String variable(int node) {
        return node == 0 ? "?x" : "?x" + node;
    }

    /** Adds a condition, in which {@link #variable} names the nodes. */
    public SparqlWriter filter(String expression) {
        filters.add("FILTER(" + expression + ")");
        return this;
    }

    /** A query whose one variable holds what a node of the tree can stand for. */
    public String select(int node) {
        addTree();
        return query("SELECT DISTINCT " + variable(node));
    }

    public String count() {
        addTree();
        return query("SELECT (COUNT(DISTINCT ?x) AS ?count)");
    }

    /** The answer that comes first in an order, such as {@code DESC(?x1)}. */
    public String first(String order) {
        addTree();
        return query("SELECT ?x") + "ORDER BY " + order + "\nLIMIT 1\n";
    }

    /** Whether a thing is an answer. The tree has only fixed values below its root, and all IRIs can be written. */
    public String ask(Node thing) {
        for (Position child : positions.subList(1, positions.size())) {
            patterns.add(terms.spell(thing) + " " + anyOf(predicatesTo(child)) + " " + object(child) + " .");
        }
        return query("ASK");
    }

    private String query(String form) {
        patterns.addAll(filters);
        return terms.declarations() + form + "\n" + graphs() + "WHERE {\n"
                + String.join("\n", patterns).indent(2) + "}\n";
    }

    private void addTree() {
        Seed.of(tree, vocabulary)
                .ifPresentOrElse(
                        this::addFrom,
                        () -> patterns.add("{ ?x ?property [] } UNION { [] ?property ?x FILTER(!isLiteral(?x)) }"));
    }

    private void addFrom(Seed seed) {
        expectedRows = seed.rows();
        Position start = seed.position();
        Node concept = seed.concept();
        if (concept != null) {
            addInstances(variable(start.number()), concept);
            spread(start, start, concept);
            return;
        }
        Position parent = positions.get(start.parent());
        addEdge(start, start.node().value() != null);
        spread(start, parent, null);
        spread(parent, start, null);
    }

    /** Tests a node that is bound, and goes on to its neighbours: fixed values first, as they rule out most. */
    private void spread(Position position, Position cameFrom, @Nullable Node tested) {
        List<Position> neighbours = positions.stream()
                .filter(each -> each.parent() == position.number() || each.number() == position.parent())
                .filter(each -> each.number() != cameFrom.number())
                .toList();
        neighbours.stream().filter(each -> each.node().value() != null).forEach(each -> addEdge(each, true));
        vocabulary.taxonomy().mostSpecific(position.node().concepts()).stream()
                .filter(concept -> !concept.equals(tested))
                .forEach(concept -> addTypeTest(variable(position.number()), concept));
        for (Position next : neighbours) {
            if (next.node().value() == null) {
                addEdge(next.parent() == position.number() ? next : position, true);
                spread(next, position, null);
            }
        }
    }

    /** @param anchored whether one end is known. If none is, ARQ would try an alternative path from every node */
    private void addEdge(Position child, boolean anchored) {
        List<Node> links = predicatesTo(child);
        String predicate = anchored ? anyOf(links) : oneOf(links, "?property");
        patterns.add(variable(child.parent()) + " " + predicate + " " + object(child) + " .");
    }

    private List<Node> predicatesTo(Position child) {
        return predicates.apply(Objects.requireNonNull(child.incoming()));
    }

    private String object(Position position) {
        Node value = position.node().value();
        String variable = variable(position.number());
        if (value == null) {
            return variable;
        } else if (value.isLiteral()) {
            return NodeFmtLib.strNT(value);
        } else if (Iris.isWritable(value.getURI())) {
            return terms.spell(value);
        }
        String iri = NodeFmtLib.strNT(NodeFactory.createLiteralString(value.getURI()));
        filter("isIRI(" + variable + ") && STR(" + variable + ") = " + iri);
        return variable;
    }

    private void addInstances(String thing, Node concept) {
        List<Node> tops = paths.tops(concept);
        if (isFlat(tops)) {
            addFlatTest(thing, tops);
        } else if (tops.size() == 1) {
            patterns.add(thing + " " + typePath() + "/" + subclassPath() + " " + terms.spell(concept) + " .");
        } else {
            String top = oneOf(tops, "?top");
            String type = fresh("?class");
            patterns.add(type + " " + subclassPath() + " " + top + " .");
            patterns.add(thing + " " + typePath() + " " + type + " .");
        }
    }

    /**
     * Two steps, since ARQ follows a single path from its constant end, down through every subclass for each row. Where
     * even going up for each row is too much, a subquery finds the subclasses, and GROUP BY makes ARQ run it only once.
     */
    private void addTypeTest(String thing, Node concept) {
        List<Node> tops = paths.tops(concept);
        if (isFlat(tops)) {
            addFlatTest(thing, tops);
            return;
        }
        String type = fresh("?class");
        patterns.add(thing + " " + typePath() + " " + type + " .");
        int start = patterns.size();
        String top = oneOf(tops, "?top");
        patterns.add(type + " " + subclassPath() + " " + top + " .");
        int ancestors = vocabulary.taxonomy().ancestors(concept).size();
        if (ancestors > MAX_ANCESTORS && expectedRows * ancestors > MAX_STEPS_UP) {
            List<String> below = patterns.subList(start, patterns.size());
            String subquery = "{ SELECT %1$s { %2$s } GROUP BY %1$s }".formatted(type, String.join(" ", below));
            below.clear();
            patterns.add(subquery);
        }
    }

    private void addFlatTest(String thing, List<Node> classes) {
        String type = oneOf(classes, "?class");
        patterns.add(thing + " " + typePath() + " " + type + " .");
    }

    private boolean isFlat(List<Node> classes) {
        return classes.stream().allMatch(type -> paths.children(type).isEmpty());
    }

    private String typePath() {
        return anyOf(vocabulary.ontology().typePredicates());
    }

    private String subclassPath() {
        return anyOf(paths.subclassPredicates()) + "*";
    }

    private String anyOf(List<Node> links) {
        String path = links.stream()
                .map(link -> Conventions.STANDARD.givesTypes(link) ? "a" : terms.spell(link))
                .collect(Collectors.joining("|"));
        return links.size() == 1 ? path : "(" + path + ")";
    }

    /** The only term, or a variable that a new VALUES binds to each of them. */
    private String oneOf(List<Node> choices, String name) {
        if (choices.size() == 1) {
            return terms.spell(choices.get(0));
        }
        String variable = fresh(name);
        patterns.add(choices.stream()
                .map(terms::spell)
                .collect(Collectors.joining(" ", "VALUES " + variable + " { ", " }")));
        return variable;
    }

    private String fresh(String name) {
        return name + ++extraVariables;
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
}
