package org.verbena.store.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link ModelOutput} wrote, from a mapped file whose checksum was verified. For one thread. */
public final class ModelInput {
    private final ByteBuffer buffer;

    ModelInput(ByteBuffer content) {
        this.buffer = content.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Another reader from the same position, for example for another thread. */
    public ModelInput copy() {
        return new ModelInput(buffer);
    }

    public boolean isAtEnd() {
        return !buffer.hasRemaining();
    }

    public boolean readBoolean() {
        return buffer.get() != 0;
    }

    public <E extends Enum<E>> E readEnum(E[] values) {
        return values[buffer.get()];
    }

    public int readInt() {
        return buffer.getInt();
    }

    public long readLong() {
        return buffer.getLong();
    }

    public float readFloat() {
        return buffer.getFloat();
    }

    public double readDouble() {
        return buffer.getDouble();
    }

    public String readString() {
        byte[] bytes = new byte[readInt()];
        buffer.get(bytes);
        return new String(bytes, UTF_8);
    }

    public int[] readInts() {
        IntBuffer mapped = readMappedInts();
        int[] values = new int[mapped.remaining()];
        mapped.get(values);
        return values;
    }

    public float[] readFloats() {
        FloatBuffer mapped = readMappedFloats();
        float[] values = new float[mapped.remaining()];
        mapped.get(values);
        return values;
    }

    /** What {@link ModelOutput#writeFloats} wrote, without copying it to the heap. */
    public FloatBuffer readMappedFloats() {
        return take(readInt() * Float.BYTES).asFloatBuffer();
    }

    /** What {@link ModelOutput#writeInts} wrote, without copying it to the heap. */
    public IntBuffer readMappedInts() {
        return take(readInt() * Integer.BYTES).asIntBuffer();
    }

    public <T> List<T> readList(Supplier<T> reader) {
        int size = readInt();
        List<T> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            values.add(reader.get());
        }
        return Collections.unmodifiableList(values);
    }

    public ModelInput readBlock() {
        return new ModelInput(take(readInt()));
    }

    private ByteBuffer take(int bytes) {
        ByteBuffer part = buffer.slice(buffer.position(), bytes).order(ByteOrder.LITTLE_ENDIAN);
        buffer.position(buffer.position() + bytes);
        return part;
    }
}
