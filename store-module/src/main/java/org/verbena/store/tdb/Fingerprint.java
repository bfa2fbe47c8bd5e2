package org.verbena.store.tdb;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.function.LongPredicate;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.graph.Node;
import org.apache.jena.tdb2.lib.NodeLib;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.verbena.store.Lex;

/**
 * A checksum of the user's statements, whatever tool loaded them and in whatever order. It uses the hashes that TDB2
 * keeps of its terms, and so reads no term itself.
 */
final class Fingerprint {
    private final Long2LongOpenHashMap hashById = new Long2LongOpenHashMap();

    private Fingerprint() {}

    static String of(DatasetGraphTDB tdb) {
        NodeTupleTable triples = tdb.getTripleTable().getNodeTupleTable();
        Fingerprint print = new Fingerprint();
        LoaderOps.ntBPTree(triples.getNodeTable())
                .iterator()
                .forEachRemaining(node -> print.hashById.put(firstLong(node.getValue()), firstLong(node.getKey())));
        long lexicon = hash(Lex.LEXICON_GRAPH);
        long curation = hash(Lex.CURATION_GRAPH);
        long sum = print.sum(triples, subject -> true)
                + print.sum(tdb.getQuadTable().getNodeTupleTable(), graph -> graph != lexicon && graph != curation);
        return HexFormat.of().toHexDigits(sum);
    }

    private long sum(NodeTupleTable table, LongPredicate firstTerm) {
        long sum = 0;
        Iterator<Record> statements =
                LoaderOps.idxBTree(table.getTupleTable().getIndex(0)).iterator();
        while (statements.hasNext()) {
            ByteBuffer ids = ByteBuffer.wrap(statements.next().getKey());
            long hash = hashOf(ids.getLong());
            if (firstTerm.test(hash)) {
                while (ids.hasRemaining()) {
                    hash = HashCommon.murmurHash3(hash) + hashOf(ids.getLong());
                }
                sum += HashCommon.murmurHash3(hash);
            }
        }
        return sum;
    }

    /** The id of a number or a date is its value, and has no entry. */
    private long hashOf(long id) {
        return hashById.getOrDefault(id, id);
    }

    private static long hash(Node node) {
        return firstLong(NodeLib.hash(node).getBytes());
    }

    private static long firstLong(byte[] bytes) {
        return ByteBuffer.wrap(bytes).getLong();
    }
}
