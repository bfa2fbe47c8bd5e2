package org.verbena.compatibility;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * The latest judgements of pairs of numbered terms, in either order. A pair has one slot, which it takes over from any
 * other, so a look-up is one array access and the memory is bounded. All pairs of a thousand terms fit at once.
 */
final class PairCache {
    private static final int MOST_SLOTS = 1 << 19;
    private static final int FEWEST_SLOTS = 1 << 10;

    private final AtomicReferenceArray<Entry> slots;

    PairCache(long terms) {
        this.slots = new AtomicReferenceArray<>((int) Math.min(MOST_SLOTS, FEWEST_SLOTS + terms * terms));
    }

    Optional<Judgement> get(long first, long second, Supplier<Optional<Judgement>> judging) {
        long higher = Math.max(first, second);
        long lower = Math.min(first, second);
        int slot = Math.floorMod(higher * (higher + 1) / 2 + lower, slots.length());
        Entry entry = slots.getAcquire(slot);
        if (entry == null || entry.higher() != higher || entry.lower() != lower) {
            entry = new Entry(higher, lower, judging.get());
            slots.setRelease(slot, entry);
        }
        return entry.judgement();
    }

    private record Entry(long higher, long lower, Optional<Judgement> judgement) {}
}
