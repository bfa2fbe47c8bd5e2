package org.verbena.store.tdb;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.dboe.base.record.RecordFactory;
import org.apache.jena.dboe.sys.Names;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.TextDirection;
import org.apache.jena.tdb2.params.StoreParams;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.sys.SystemTDB;

/** The node table of a new database: a file of terms, and an index from each term's hash to its place there. */
final class NodeFile implements Closeable {
    private static final String NAME = StoreParams.getDftStoreParams().getNodeTableBaseName();
    private static final int RECENT = 1 << 12;

    private final Path folder;
    private final OutputStream terms;
    private long length;

    /** The two halves of a hash, and the id. */
    private final Rows entries = new Rows(3);

    /** An open hash table of entry numbers, counted from 1. */
    private int[] slots = new int[1 << 10];

    /** Subjects, predicates and classes repeat, and comparing one is much cheaper than hashing it. */
    private final Node[] recent = new Node[RECENT];

    private final long[] recentIds = new long[RECENT];

    private final Long2ObjectMap<TextDirection> directionById = new Long2ObjectOpenHashMap<>();

    NodeFile(Path folder) throws IOException {
        this.folder = folder;
        Path file = folder.resolve(NAME + "-data." + Names.extObjNodeData);
        this.terms = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
    }

    long bytes() {
        return entries.bytes() + (long) Integer.BYTES * slots.length;
    }

    long id(Node term) {
        if (!term.isURI()) {
            NodeId value = Terms.inline(term);
            return value == null ? stored(term) : Terms.bits(value);
        }
        int slot = term.hashCode() & (RECENT - 1);
        if (!term.equals(recent[slot])) {
            recentIds[slot] = stored(term);
            recent[slot] = term;
        }
        return recentIds[slot];
    }

    void writeIndex() {
        entries.writeIndex(folder, NAME, new RecordFactory(SystemTDB.LenNodeHash, NodeId.SIZE), 0, 1, 2);
    }

    @Override
    public void close() throws IOException {
        terms.close();
    }

    private long stored(Node term) {
        long id = stored(term, Terms.hash(term));
        if (!Terms.hasDirection(term)) {
            return id;
        }
        TextDirection first = directionById.computeIfAbsent(id, each -> term.getLiteralBaseDirection());
        return first == term.getLiteralBaseDirection() ? id : stored(term, Terms.secondHash(term));
    }

    private long stored(Node term, byte[] key) {
        ByteBuffer hash = ByteBuffer.wrap(key);
        long high = hash.getLong();
        long low = hash.getLong();
        int slot = slotOf(high, low);
        if (slots[slot] != 0) {
            return entries.get(slots[slot] - 1, 2);
        }
        long id = append(Terms.encode(term));
        entries.add(high, low, id);
        slots[slot] = entries.size();
        if (entries.size() > slots.length / 2) {
            slots = new int[2 * slots.length];
            for (int row = 0; row < entries.size(); row++) {
                slots[slotOf(entries.get(row, 0), entries.get(row, 1))] = row + 1;
            }
        }
        return id;
    }

    private int slotOf(long high, long low) {
        int slot = (int) high & (slots.length - 1);
        while (slots[slot] != 0
                && (entries.get(slots[slot] - 1, 0) != high || entries.get(slots[slot] - 1, 1) != low)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private long append(byte[] term) {
        try {
            terms.write(term);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        length += term.length;
        return length - term.length;
    }
}
