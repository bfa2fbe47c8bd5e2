package org.verbena.store;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that the first thread to need it makes, while others wait. Each of them can be {@linkplain Cancellation
 * cancelled} by itself. If the maker is cancelled or fails, nothing is kept, and a waiting thread takes over.
 */
public final class Lazy<T> {
    private final Lock lock = new ReentrantLock();
    private volatile @Nullable T value;

    public T get(Supplier<? extends T> making) {
        T known = value;
        if (known != null) {
            return known;
        }
        Cancellation.lock(lock);
        try {
            known = value;
            if (known == null) {
                known = making.get();
                value = known;
            }
            return known;
        } finally {
            lock.unlock();
        }
    }
}
