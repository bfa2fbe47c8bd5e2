package org.verbena.store.tdb;

import java.io.InputStream;
import java.util.Arrays;
import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.thrift.ThriftConvert;
import org.apache.jena.riot.thrift.wire.RDF_Term;
import org.apache.jena.tdb2.loader.base.LoaderOps;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TIOStreamTransport;
import org.verbena.store.VerbenaException;

/**
 * Reads TDB2's terms by the page. TDB2 itself makes a system call for each field of a term, and keeps them all in a
 * cache that a scan only churns. For one thread, in a transaction that adds no terms meanwhile.
 */
final class TermReader {
    private static final int PAGE = 1 << 13;
    private static final int MOST_PAGES = 1 << 14;

    private final BinaryDataFile file;
    private final long length;
    private final byte[][] pages;
    private final long[] pageStarts;
    private final TProtocol protocol;
    private long position;

    TermReader(NodeTable nodes) {
        file = LoaderOps.ntDataFile(nodes);
        length = file.length();
        pages = new byte
                [(int) Math.min(
                        MOST_PAGES, Math.min(length, Runtime.getRuntime().maxMemory() / 16) / PAGE + 1)][];
        pageStarts = new long[pages.length];
        Arrays.fill(pageStarts, -1);
        try {
            protocol = new TCompactProtocol(new TIOStreamTransport(new Bytes()));
        } catch (TException e) {
            throw new IllegalStateException(e);
        }
    }

    Node read(NodeId id) {
        if (id.isInline()) {
            return Terms.extract(id);
        }
        position = id.getPtrLocation();
        RDF_Term term = new RDF_Term();
        try {
            protocol.getTransport().updateKnownMessageSize(0);
            term.read(protocol);
        } catch (TException e) {
            throw new VerbenaException("The database's file of terms is damaged. Restore the store from a backup.", e);
        }
        return ThriftConvert.convert(term);
    }

    private byte[] page() {
        long start = position - position % PAGE;
        int slot = (int) (start / PAGE % pages.length);
        if (pageStarts[slot] != start) {
            pages[slot] = pages[slot] == null ? new byte[PAGE] : pages[slot];
            int size = (int) Math.min(PAGE, length - start);
            // A read stops where the file ends and TDB2's write buffer begins.
            for (int filled = 0; filled < size; ) {
                int count = file.read(start + filled, pages[slot], filled, size - filled);
                if (count <= 0) {
                    throw new IllegalStateException("The file of terms ends before byte " + (start + filled));
                }
                filled += count;
            }
            pageStarts[slot] = start;
        }
        return pages[slot];
    }

    private final class Bytes extends InputStream {
        @Override
        public int read() {
            return position < length ? page()[(int) (position++ % PAGE)] & 0xff : -1;
        }

        @Override
        public int read(byte[] target, int offset, int most) {
            if (position >= length) {
                return -1;
            }
            int within = (int) (position % PAGE);
            int count = (int) Math.min(Math.min(most, PAGE - within), length - position);
            System.arraycopy(page(), within, target, offset, count);
            position += count;
            return count;
        }
    }
}
