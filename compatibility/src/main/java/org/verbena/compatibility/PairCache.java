package org.verbena.compatibility;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * A direct-mapped cache of judgements, keyed by an unordered pair of term numbers. A pair has one slot and evicts what
 * was there, so a look-up is one array access and the size is bounded. All pairs of a thousand terms fit at once.
 */
final class PairCache {
    private static final int MAX_SLOTS = 1 << 19;
    private static final int MIN_SLOTS = 1 << 10;

    private final AtomicReferenceArray<Slot> slots;

    PairCache(long terms) {
        this.slots = new AtomicReferenceArray<>((int) Math.min(MAX_SLOTS, MIN_SLOTS + terms * terms));
    }

    Optional<Judgement> get(long first, long second, Supplier<Optional<Judgement>> judging) {
        long higher = Math.max(first, second);
        long lower = Math.min(first, second);
        int slot = Math.floorMod(higher * (higher + 1) / 2 + lower, slots.length());
        Slot cached = slots.getAcquire(slot);
        if (cached == null || cached.higher() != higher || cached.lower() != lower) {
            cached = new Slot(higher, lower, judging.get());
            slots.setRelease(slot, cached);
        }
        return cached.judgement();
    }

    private record Slot(long higher, long lower, Optional<Judgement> judgement) {}
}
