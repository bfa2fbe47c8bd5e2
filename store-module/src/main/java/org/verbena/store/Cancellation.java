package org.verbena.store;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;
import org.apache.jena.query.QueryCancelledException;
import org.jspecify.annotations.Nullable;

/**
 * Stops a request's work when its time is up or its client has gone. The request runs its work {@link #under} a signal,
 * and long loops call {@link #check}. The signal is of the kind that ARQ keeps for each query, so one serves both.
 *
 * <p>Code that calls {@code check} must keep nothing half-made, and must not run in a static initialiser.
 */
public final class Cancellation {
    /** How often a waiting thread looks at its signal. */
    public static final long POLL_MILLIS = 20;

    private static final ThreadLocal<@Nullable AtomicBoolean> SIGNAL = new ThreadLocal<>();

    private Cancellation() {}

    /** Does work on this thread. It ends in a {@link QueryCancelledException} soon after any thread sets the signal. */
    public static <T> T under(AtomicBoolean signal, Supplier<T> work) {
        AtomicBoolean outer = SIGNAL.get();
        SIGNAL.set(signal);
        try {
            return work.get();
        } finally {
            SIGNAL.set(outer);
        }
    }

    /** Does work under this thread's signal, and sets that when the time is up. A limit of zero is none. */
    public static <T> T within(Duration limit, Supplier<T> work) {
        if (limit.isZero()) {
            return work.get();
        }
        AtomicBoolean signal = signal();
        Future<?> alarm = setAfter(limit, signal);
        try {
            return under(signal, work);
        } finally {
            alarm.cancel(false);
        }
    }

    /**
     * Sets a signal after a time, unless the result is cancelled first. It avoids Jena's timer, which stands still while
     * any query with an expired time-out is being planned.
     */
    public static Future<?> setAfter(Duration time, AtomicBoolean signal) {
        CompletableFuture<Boolean> alarm =
                new CompletableFuture<Boolean>().completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);
        Future<?> unused = alarm.thenAccept(signal::set);
        return alarm;
    }

    /** This thread's signal, for another thread or a query to watch. */
    public static AtomicBoolean signal() {
        return Objects.requireNonNullElseGet(SIGNAL.get(), AtomicBoolean::new);
    }

    /** Throws if this thread's work is cancelled. */
    public static void check() {
        AtomicBoolean signal = SIGNAL.get();
        if (signal != null && signal.get()) {
            throw new QueryCancelledException();
        }
    }

    /** Takes a lock, unless this thread's work is cancelled first. */
    public static void lock(Lock lock) {
        try {
            do {
                check();
            } while (!lock.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new QueryCancelledException();
        }
    }
}
