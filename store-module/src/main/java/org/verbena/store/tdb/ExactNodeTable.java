package org.verbena.store.tdb;

import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.graph.Node;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.NodeIdInline;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetable.NodeTableWrapper;

/** Turns terms into ids and back as {@link Terms} says. The kinds of term that TDB2 gets right are left to it. */
final class ExactNodeTable extends NodeTableWrapper {
    private final BPlusTree idByHash;
    private final BinaryDataFile file;

    ExactNodeTable(NodeTable stock) {
        super(stock);
        this.idByHash = LoaderOps.ntBPTree(stock);
        this.file = LoaderOps.ntDataFile(stock);
    }

    @Override
    public Node getNodeForNodeId(NodeId id) {
        return id.isInline() ? Terms.extract(id) : super.getNodeForNodeId(id);
    }

    @Override
    public NodeId getNodeIdForNode(Node term) {
        if (!isAtRisk(term)) {
            return super.getNodeIdForNode(term);
        }
        NodeId inline = Terms.inline(term);
        return inline == null ? find(hashOf(term)) : inline;
    }

    @Override
    public NodeId getAllocateNodeId(Node term) {
        if (!isAtRisk(term)) {
            return super.getAllocateNodeId(term);
        }
        NodeId known = getNodeIdForNode(term);
        return NodeId.isDoesNotExist(known) ? append(term) : known;
    }

    private static boolean isAtRisk(Node term) {
        return NodeIdInline.hasInlineDatatype(term) || Terms.hasDirection(term) || term.isTripleTerm();
    }

    private byte[] hashOf(Node term) {
        byte[] hash = Terms.hash(term);
        if (!Terms.hasDirection(term)) {
            return hash;
        }
        NodeId holder = find(hash);
        return NodeId.isDoesNotExist(holder) || getNodeForNodeId(holder).equals(term) ? hash : Terms.secondHash(term);
    }

    private NodeId find(byte[] hash) {
        Record entry = idByHash.find(idByHash.getRecordFactory().create(hash));
        return entry == null ? NodeId.NodeDoesNotExist : NodeIdFactory.get(entry.getValue(), 0);
    }

    private NodeId append(Node term) {
        Record entry = idByHash.getRecordFactory().create(hashOf(term));
        NodeId id = NodeIdFactory.createPtr(file.length());
        NodeIdFactory.set(id, entry.getValue(), 0);
        file.write(Terms.encode(term));
        idByHash.insert(entry);
        return id;
    }
}
