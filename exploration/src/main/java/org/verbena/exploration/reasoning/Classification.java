package org.verbena.exploration.reasoning;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.query.QueryCancelledException;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.verbena.store.Cancellation;
import org.verbena.store.VerbenaException;

/**
 * Makes the {@link Theory} of some axioms for all requests that wait for it, and stops when the last of them gives up.
 * It has a thread of its own, because HermiT cannot be interrupted while it loads the axioms.
 */
final class Classification {
    private static final Cache<Set<OWLAxiom>, Classification> RECENT =
            Caffeine.newBuilder().maximumSize(8).executor(Runnable::run).build();

    private final Set<OWLAxiom> axioms;
    private final AtomicBoolean abandoned = new AtomicBoolean();
    private final FutureTask<Theory> theory;
    private int waiting;
    private boolean started;

    private Classification(Set<OWLAxiom> axioms) {
        this.axioms = axioms;
        this.theory = new FutureTask<>(() -> Cancellation.under(abandoned, () -> new Theory(axioms)));
    }

    static Theory await(Set<OWLAxiom> axioms) {
        while (true) {
            Classification classification = RECENT.get(axioms, Classification::new);
            try {
                return classification.result();
            } catch (ExecutionException failed) {
                classification.failUnlessAbandoned(failed);
            }
        }
    }

    private Theory result() throws ExecutionException {
        countWaiting(1);
        try {
            while (true) {
                Cancellation.check();
                try {
                    return theory.get(Cancellation.POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillClassifying) {
                    // The caller's signal decides whether to wait on.
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new QueryCancelledException();
        } finally {
            countWaiting(-1);
        }
    }

    /** A request that comes before the thread has noticed that it was abandoned lets it carry on. */
    private synchronized void countWaiting(int change) {
        waiting += change;
        abandoned.set(waiting == 0);
        if (!started) {
            started = true;
            Hermit.THREADS.newThread(theory).start();
        }
    }

    /** Only a fault in the axioms is remembered. Anything else is tried again. */
    private void failUnlessAbandoned(ExecutionException failed) {
        Throwable cause = failed.getCause();
        if (cause instanceof Hermit.TimeUp || !(cause instanceof VerbenaException)) {
            RECENT.asMap().remove(axioms, this);
        }
        if (!(cause instanceof QueryCancelledException)) {
            throw new VerbenaException(
                    cause instanceof VerbenaException known
                            ? String.valueOf(known.getMessage())
                            : "The reasoner failed on this ontology: " + cause,
                    failed);
        }
    }
}
