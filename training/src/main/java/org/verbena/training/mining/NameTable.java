package org.verbena.training.mining;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;
import org.verbena.training.extraction.TextSpan;
import org.verbena.training.text.NameKey;

/** An automaton over names: each state is the key of a name's first words, and holds the entities named so far. */
final class NameTable {
    /** A name that more entities share tells nothing. */
    private static final int MAX_NAMESAKES = 200;

    private static final int[] TOO_COMMON = {};

    private final Long2ObjectOpenHashMap<int[]> states = new Long2ObjectOpenHashMap<>();

    void add(String name, int entity) {
        long key = 0;
        int start = 0;
        for (int i = 1; i < name.length(); i++) {
            if (name.charAt(i) == ' ' || name.charAt(i) == '\'' || name.charAt(i) == '\u2019') {
                key = NameKey.of(name.substring(start, i)).after(key);
                start = i;
                states.putIfAbsent(key, TextSpan.NO_ENTITIES);
            }
        }
        key = NameKey.of(name.substring(start)).after(key);
        int[] known = states.getOrDefault(key, TextSpan.NO_ENTITIES);
        if (key != 0 && known != TOO_COMMON && (known.length == 0 || !contains(known, entity))) {
            int[] more = IntArrays.setLength(known, known.length + 1);
            more[known.length] = entity;
            states.put(key, more.length > MAX_NAMESAKES ? TOO_COMMON : more);
        }
    }

    /** The entities of that name; empty if the key only begins names, null if it does not even that. */
    int @Nullable [] find(long key) {
        return states.get(key);
    }

    LongSet keys() {
        return LongSets.unmodifiable(states.keySet());
    }

    void write(ModelOutput out) {
        out.writeList(states.long2ObjectEntrySet(), state -> {
            out.writeLong(state.getLongKey());
            out.writeInt(state.getValue().length);
            for (int entity : state.getValue()) {
                out.writeInt(entity);
            }
        });
    }

    void read(ModelInput in) {
        int size = in.readInt();
        states.ensureCapacity(size);
        for (int i = 0; i < size; i++) {
            long key = in.readLong();
            int[] entities = IntArrays.setLength(TextSpan.NO_ENTITIES, in.readInt());
            Arrays.setAll(entities, each -> in.readInt());
            states.put(key, entities);
        }
    }

    private static boolean contains(int[] entities, int entity) {
        return Arrays.stream(entities).anyMatch(each -> each == entity);
    }
}
