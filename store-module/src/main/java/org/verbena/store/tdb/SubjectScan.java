package org.verbena.store.tdb;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.jspecify.annotations.Nullable;

/**
 * A view of a TDB2 dataset for work that goes through all its subjects, and asks many things about each and about its
 * neighbours. It reads a subject's statements from the index once, and keeps those of the latest subjects. For one
 * thread, in a read transaction.
 */
public final class SubjectScan extends DatasetGraphWrapper {
    private static final int SUBJECTS_KEPT = 20_000;
    private static final int TERMS_KEPT = 50_000;

    /** A subject with more statements is left to TDB2, whose index finds one predicate among them sooner. */
    private static final int MOST_STATEMENTS = 200;

    private static final int LONGEST_TERM_KEPT = 500;

    private final List<Node> namedGraphs;
    private final NodeTupleTable triples;
    private final NodeTupleTable quads;
    private final TermReader reader;
    private final Map<Node, List<Row>> rows = latest(SUBJECTS_KEPT);
    private final Map<Long, Node> terms = latest(TERMS_KEPT);
    private final Map<Node, NodeId> ids = latest(TERMS_KEPT);

    /** A statement of a known subject. Its object is read only if it is asked for, as it may be a long text. */
    private record Row(Node graph, Node predicate, NodeId object) {}

    public SubjectScan(DatasetGraph dataset, List<Node> namedGraphs) {
        super(dataset);
        this.namedGraphs = namedGraphs;
        DatasetGraphTDB tdb = Objects.requireNonNull(Tdb.beneath(dataset), "not a TDB2 dataset");
        triples = tdb.getTripleTable().getNodeTupleTable();
        quads = tdb.getQuadTable().getNodeTupleTable();
        reader = new TermReader(triples.getNodeTable());
    }

    /** Each subject of the default graph and of the named ones, once. */
    public Iterator<Node> subjects() {
        Iter<Node> named = Iter.iter(namedGraphs)
                .flatMap(graph -> column(quads.findAsNodeIds(graph, Node.ANY, Node.ANY, Node.ANY), 1)
                        .filter(subject -> Iter.iter(find(Node.ANY, subject, Node.ANY, Node.ANY))
                                .map(Quad::getGraph)
                                .findFirst(first -> Quad.isDefaultGraph(first) || namedGraphs.contains(first))
                                .filter(graph::equals)
                                .isPresent()));
        return Iter.concat(column(triples.findAll(), 0), named);
    }

    @Override
    public Iterator<Quad> find(Node graph, Node subject, Node predicate, Node object) {
        boolean anyGraph = isAny(graph);
        if ((anyGraph ? namedGraphs.isEmpty() : !Quad.isDefaultGraph(graph))
                || (!isAny(object) && object.isLiteral())) {
            return super.find(graph, subject, predicate, object);
        } else if (isAny(subject)) {
            return anyGraph
                    ? super.find(graph, subject, predicate, object)
                    : Iter.map(
                            triples.findAsNodeIds(Node.ANY, predicate, object),
                            row -> Quad.create(
                                    Quad.defaultGraphIRI, term(row.get(0)), term(row.get(1)), term(row.get(2))));
        }
        List<Row> own = rowsOf(subject);
        if (own.size() > MOST_STATEMENTS) {
            return super.find(graph, subject, predicate, object);
        }
        List<Quad> found = new ArrayList<>();
        for (Row row : own) {
            if ((anyGraph || Quad.isDefaultGraph(row.graph()))
                    && (isAny(predicate) || predicate.equals(row.predicate()))) {
                Node value = term(row.object());
                if (isAny(object) || object.equals(value)) {
                    found.add(Quad.create(row.graph(), subject, row.predicate(), value));
                }
            }
        }
        return found.iterator();
    }

    /** Reads one more than {@link #MOST_STATEMENTS} at most. */
    private List<Row> rowsOf(Node subject) {
        List<Row> own = rows.get(subject);
        if (own == null) {
            NodeId known = ids.get(subject);
            NodeId id = known == null ? triples.getNodeTable().getNodeIdForNode(subject) : known;
            own = new ArrayList<>();
            if (!NodeId.isDoesNotExist(id)) {
                read(triples.find(id, NodeId.NodeIdAny, NodeId.NodeIdAny), own);
                if (!namedGraphs.isEmpty()) {
                    read(quads.find(NodeId.NodeIdAny, id, NodeId.NodeIdAny, NodeId.NodeIdAny), own);
                }
            }
            rows.put(subject, own);
        }
        return own;
    }

    private void read(Iterator<Tuple<NodeId>> statements, List<Row> into) {
        while (into.size() <= MOST_STATEMENTS && statements.hasNext()) {
            Tuple<NodeId> row = statements.next();
            int last = row.len() - 1;
            Node graph = last == 2 ? Quad.defaultGraphIRI : term(row.get(0));
            into.add(new Row(graph, term(row.get(last - 1)), row.get(last)));
        }
    }

    private Node term(NodeId id) {
        if (id.isInline()) {
            return reader.read(id);
        }
        Node term = terms.get(id.getPtrLocation());
        if (term == null) {
            term = reader.read(id);
            if (!term.isLiteral() || term.getLiteralLexicalForm().length() <= LONGEST_TERM_KEPT) {
                terms.put(id.getPtrLocation(), term);
            }
            if (!term.isLiteral()) {
                ids.put(term, id);
            }
        }
        return term;
    }

    /** The distinct terms of a column by which the rows are sorted. */
    private Iter<Node> column(Iterator<Tuple<NodeId>> sorted, int column) {
        return Iter.iter(sorted).map(row -> row.get(column)).distinctAdjacent().map(this::term);
    }

    private static boolean isAny(@Nullable Node node) {
        return node == null || Node.ANY.equals(node);
    }

    private static <K, V> Map<K, V> latest(int most) {
        return new LinkedHashMap<>(2 * most, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > most;
            }
        };
    }
}
