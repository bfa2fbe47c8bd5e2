package org.verbena.store.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.function.Consumer;
import org.verbena.store.VerbenaException;

/** The content of a model file as it is written, little-endian. {@link ModelInput} reads it back. */
public final class ModelOutput {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 1024;

    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);

    ModelOutput() {}

    public void writeBoolean(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
    }

    public void writeEnum(Enum<?> value) {
        room(1).put((byte) value.ordinal());
    }

    public void writeInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void writeLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    public void writeFloat(float value) {
        room(Float.BYTES).putFloat(value);
    }

    public void writeDouble(double value) {
        room(Double.BYTES).putDouble(value);
    }

    public void writeString(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        writeInt(bytes.length);
        room(bytes.length).put(bytes);
    }

    public void writeInts(int[] values) {
        writeInt(values.length);
        room((long) values.length * Integer.BYTES).asIntBuffer().put(values);
        buffer.position(buffer.position() + values.length * Integer.BYTES);
    }

    public void writeFloats(float[] values) {
        writeInt(values.length);
        room((long) values.length * Float.BYTES).asFloatBuffer().put(values);
        buffer.position(buffer.position() + values.length * Float.BYTES);
    }

    public <T> void writeList(Collection<T> values, Consumer<T> writer) {
        writeInt(values.size());
        values.forEach(writer);
    }

    /** Writes a part that a reader can step over and decode later. */
    public void writeBlock(Runnable content) {
        int start = buffer.position();
        writeInt(0);
        content.run();
        buffer.putInt(start, buffer.position() - start - Integer.BYTES);
    }

    ByteBuffer written() {
        return buffer.duplicate().flip();
    }

    private ByteBuffer room(long bytes) {
        long needed = buffer.position() + bytes;
        if (needed > MAX_BYTES) {
            throw new VerbenaException("A model would be larger than 2 GB, the limit of a model file.");
        }
        if (needed > buffer.capacity()) {
            int capacity = (int) Math.min(MAX_BYTES, Math.max(needed + 64, 2L * buffer.capacity()));
            buffer =
                    ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
        }
        return buffer;
    }
}
