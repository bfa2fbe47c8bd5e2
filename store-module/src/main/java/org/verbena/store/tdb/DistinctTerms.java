package org.verbena.store.tdb;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.index.RangeIndex;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndexRecord;
import org.jspecify.annotations.Nullable;

/**
 * Lists the distinct graphs, predicates or objects of a dataset. In TDB2 it leaps through an index from one value to
 * the next, so the cost follows the number of terms and not of triples.
 */
public final class DistinctTerms {
    private DistinctTerms() {}

    /** The TDB2 database beneath a dataset's wrappers, if it is one. */
    public static @Nullable DatasetGraphTDB tdb(DatasetGraph dataset) {
        DatasetGraph inner = dataset;
        while (inner instanceof DatasetGraphWrapper wrapper) {
            inner = wrapper.getWrapped();
        }
        return inner instanceof DatasetGraphTDB tdb ? tdb : null;
    }

    public static List<Node> graphs(DatasetGraph dataset) {
        DatasetGraphTDB tdb = tdb(dataset);
        return tdb == null
                ? Iter.toList(dataset.listGraphNodes())
                : after(tdb.getQuadTable().getNodeTupleTable(), "GPOS");
    }

    public static List<Node> predicates(DatasetGraph dataset, Node graph) {
        DatasetGraphTDB tdb = tdb(dataset);
        if (tdb == null) {
            return dataset.stream(graph, Node.ANY, Node.ANY, Node.ANY)
                    .map(Quad::getPredicate)
                    .distinct()
                    .toList();
        }
        return Quad.isDefaultGraph(graph)
                ? after(tdb.getTripleTable().getNodeTupleTable(), "POS")
                : after(tdb.getQuadTable().getNodeTupleTable(), "GPOS", graph);
    }

    public static List<Node> objects(DatasetGraph dataset, Node graph, Node predicate) {
        DatasetGraphTDB tdb = tdb(dataset);
        if (tdb == null) {
            return dataset.stream(graph, Node.ANY, predicate, Node.ANY)
                    .map(Quad::getObject)
                    .distinct()
                    .toList();
        }
        return Quad.isDefaultGraph(graph)
                ? after(tdb.getTripleTable().getNodeTupleTable(), "POS", predicate)
                : after(tdb.getQuadTable().getNodeTupleTable(), "GPOS", graph, predicate);
    }

    /** The values of the index column that follows the given ones. */
    private static List<Node> after(NodeTupleTable table, String indexName, Node... prefix) {
        RangeIndex index =
                ((TupleIndexRecord) table.getTupleTable().selectIndex(indexName).baseTupleIndex()).getRangeIndex();
        byte[] from = new byte[index.getRecordFactory().keyLength()];
        int column = prefix.length * NodeId.SIZE;
        for (int i = 0; i < prefix.length; i++) {
            NodeId id = table.getNodeTable().getNodeIdForNode(prefix[i]);
            if (NodeId.isDoesNotExist(id)) {
                return List.of();
            }
            NodeIdFactory.set(id, from, i * NodeId.SIZE);
        }
        List<Node> values = new ArrayList<>();
        while (true) {
            Iterator<Record> records = index.iterator(index.getRecordFactory().create(from.clone()), null);
            byte[] key = records.hasNext() ? records.next().getKey() : null;
            Iter.close(records);
            if (key == null || !Arrays.equals(key, 0, column, from, 0, column)) {
                return values;
            }
            values.add(table.getNodeTable().getNodeForNodeId(NodeIdFactory.get(key, column)));
            ByteBuffer.wrap(from).putLong(column, ByteBuffer.wrap(key).getLong(column) + 1);
        }
    }
}
