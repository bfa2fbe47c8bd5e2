package org.verbena.store.tdb;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.dboe.base.block.BlockMgr;
import org.apache.jena.dboe.base.block.BlockMgrFactory;
import org.apache.jena.dboe.base.file.FileFactory;
import org.apache.jena.dboe.base.file.FileSet;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.base.record.RecordFactory;
import org.apache.jena.dboe.sys.Names;
import org.apache.jena.dboe.trans.bplustree.BPlusTreeParams;
import org.apache.jena.dboe.trans.bplustree.rewriter.BPlusTreeRewriter;
import org.apache.jena.tdb2.sys.SystemTDB;

/** Rows of 64-bit numbers, gathered in memory to be sorted and written as TDB2 indexes in one pass. */
final class Rows {
    /** Kept with the sign bit flipped: the sort is signed, and TDB2's order is unsigned. */
    private final long[][] columns;

    private int size;

    Rows(int width) {
        columns = new long[width][1 << 10];
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) Long.BYTES * columns.length * columns[0].length;
    }

    void add(long... row) {
        if (size == columns[0].length) {
            Arrays.setAll(columns, column -> Arrays.copyOf(columns[column], size + size / 2));
        }
        for (int column = 0; column < row.length; column++) {
            columns[column][size] = row[column] ^ Long.MIN_VALUE;
        }
        size++;
    }

    long get(int row, int column) {
        return columns[column][row] ^ Long.MIN_VALUE;
    }

    /** Writes the distinct rows as a packed B+tree, whose records take the columns in the given order. */
    void writeIndex(Path folder, String name, RecordFactory layout, int... order) {
        if (size == 0) {
            return;
        }
        LongArrays.radixSort(
                IntStream.of(order).mapToObj(column -> columns[column]).toArray(long[][]::new), 0, size);
        Iterator<Record> records = Iter.iter(IntStream.range(0, size).iterator())
                .filter(row -> !repeats(row))
                .map(row -> record(row, layout, order));
        FileSet files = new FileSet(Location.create(folder), name);
        BPlusTreeParams shape = new BPlusTreeParams(BPlusTreeParams.calcOrder(SystemTDB.BlockSize, layout), layout);
        BPlusTreeRewriter.packIntoBPlusTree(
                        records,
                        shape,
                        layout,
                        FileFactory.createBufferChannel(files, Names.extBptState),
                        blocks(files, Names.extBptTree),
                        blocks(files, Names.extBptRecords))
                .close();
    }

    private boolean repeats(int row) {
        for (long[] column : columns) {
            if (row == 0 || column[row] != column[row - 1]) {
                return false;
            }
        }
        return true;
    }

    private Record record(int row, RecordFactory layout, int[] order) {
        Record record = layout.create();
        ByteBuffer key = ByteBuffer.wrap(record.getKey());
        for (int column : order) {
            (key.hasRemaining() ? key : ByteBuffer.wrap(record.getValue())).putLong(get(row, column));
        }
        return record;
    }

    /** Written and not mapped, so that a full disk is an exception and not a crash. */
    private static BlockMgr blocks(FileSet files, String extension) {
        return BlockMgrFactory.createStdFileNoCache(files.filename(extension), SystemTDB.BlockSize);
    }
}
