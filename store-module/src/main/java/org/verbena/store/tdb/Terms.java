package org.verbena.store.tdb;

import java.util.Objects;
import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.thrift.ThriftConvert;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.lib.NodeLib;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.NodeIdInline;
import org.apache.jena.tdb2.store.nodetable.NodeTable;

/**
 * Stores terms as they were written. Left to itself, TDB2 puts a number too large for its id through a Java long or
 * double, and so turns the integer 18446744073709551617 into 1.
 */
public final class Terms {
    private Terms() {}

    /** Adds a statement to a TDB2 dataset, inside a write transaction. */
    public static void add(DatasetGraph dataset, Quad quad) {
        keepExact(dataset, quad.getObject());
        dataset.add(quad);
    }

    /** The term that a store gives back for this one. TDB2 keeps numbers and dates by value, so "07" becomes "7". */
    public static Node asStored(Node term) {
        NodeId value = NodeId.inline(term);
        return value == null ? term : NodeId.extract(value);
    }

    private static void keepExact(DatasetGraph dataset, Node term) {
        if (!NodeIdInline.hasInlineDatatype(term) || NodeId.inline(term) != null) {
            return;
        }
        NodeTable nodes = Objects.requireNonNull(Tdb.beneath(dataset))
                .getTripleTable()
                .getNodeTupleTable()
                .getNodeTable();
        BPlusTree index = LoaderOps.ntBPTree(nodes);
        Record entry = index.getRecordFactory().create(NodeLib.hash(term).getBytes());
        if (!index.contains(entry)) {
            BinaryDataFile file = LoaderOps.ntDataFile(nodes);
            NodeIdFactory.set(NodeIdFactory.createPtr(file.length()), entry.getValue(), 0);
            file.write(encode(term));
            index.insert(entry);
        }
    }

    /** A term as the node file holds it. */
    static byte[] encode(Node term) {
        return ThriftConvert.termToBytes(ThriftConvert.convert(term, false));
    }
}
