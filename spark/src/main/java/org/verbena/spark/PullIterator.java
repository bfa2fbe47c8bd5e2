package org.verbena.spark;

import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;

/** Our readers push their values, and Spark pulls them. A thread between the two holds only a few at a time. */
final class PullIterator<T> {
    private final BlockingQueue<Optional<T>> queue;
    private final AtomicReference<Throwable> fault = new AtomicReference<>();

    private PullIterator(int capacity) {
        queue = new ArrayBlockingQueue<>(capacity);
    }

    /** Called within a task, whose end stops the reader. The reader's fault is thrown after its last value. */
    static <T> Iterator<T> from(int capacity, Consumer<Consumer<T>> reader) {
        PullIterator<T> pulled = new PullIterator<>(capacity);
        Thread thread = new Thread(() -> pulled.fill(reader), "verbena-reader");
        thread.setDaemon(true);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> thread.interrupt());
        thread.start();
        return Stream.generate(pulled::take)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
    }

    private void fill(Consumer<Consumer<T>> reader) {
        try {
            reader.accept(value -> put(Optional.of(value)));
        } catch (RuntimeException | Error e) {
            fault.set(e);
        }
        if (!Thread.currentThread().isInterrupted()) {
            put(Optional.empty());
        }
    }

    private void put(Optional<T> value) {
        try {
            queue.put(value);
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    private Optional<T> take() {
        try {
            Optional<T> value = queue.take();
            Throwable thrown = fault.get();
            return value.isEmpty() && thrown != null ? ExceptionUtils.rethrow(thrown) : value;
        } catch (InterruptedException e) {
            throw cancelled();
        }
    }

    private static CancellationException cancelled() {
        Thread.currentThread().interrupt();
        return new CancellationException("The task has ended");
    }
}
