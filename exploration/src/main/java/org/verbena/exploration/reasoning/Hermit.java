package org.verbena.exploration.reasoning;

import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.reasoner.ReasonerInterruptedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.verbena.store.Cancellation;
import org.verbena.store.VerbenaException;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** A HermiT reasoner that threads can share, and that stops when a caller is cancelled or a question takes too long. */
final class Hermit {
    static final ThreadFactory THREADS = task -> {
        Thread thread = new Thread(task, "verbena-reasoner");
        thread.setDaemon(true);
        return thread;
    };

    /** HermiT's own time-out is for each tableau test, not for a whole question, and cannot follow a cancel signal. */
    private static final ScheduledExecutorService WATCHDOG = watchdog();

    private static final Logger LOG = LoggerFactory.getLogger(Hermit.class);

    private final ReentrantLock lock = new ReentrantLock();
    private final Reasoner reasoner;

    Hermit(Set<OWLAxiom> axioms) {
        reasoner = load(axioms);
    }

    boolean isSatisfiable(OWLClassExpression expression) {
        return ask(each -> each.isSatisfiable(expression));
    }

    <T> T ask(Function<Reasoner, T> question) {
        AtomicBoolean cancelled = Cancellation.signal();
        Cancellation.lock(lock);
        TimeLimit limit = TimeLimit.fromNow();
        Future<?> watch = WATCHDOG.scheduleWithFixedDelay(
                () -> {
                    if (cancelled.get() || limit.isOver()) {
                        reasoner.interrupt();
                    }
                },
                Cancellation.POLL_MILLIS,
                Cancellation.POLL_MILLIS,
                TimeUnit.MILLISECONDS);
        try {
            return answer(question, limit);
        } finally {
            watch.cancel(false);
            lock.unlock();
        }
    }

    private <T> T answer(Function<Reasoner, T> question, TimeLimit limit) {
        while (true) {
            try {
                return question.apply(reasoner);
            } catch (ReasonerInterruptedException interrupted) {
                // The interrupt may have been for the previous caller. HermiT keeps it, and the question's axioms.
                reasoner.getTableau().getInterruptFlag().endTask();
                reasoner.getTableau().clearAdditionalDLOntology();
                Cancellation.check();
                limit.check();
            }
        }
    }

    /** HermiT refuses axioms outside OWL 2 DL. The cause is always a transitive property or a chain. */
    private static Reasoner load(Set<OWLAxiom> axioms) {
        Configuration configuration = new Configuration();
        try {
            return new Reasoner(configuration, ontology(axioms.stream()));
        } catch (IllegalArgumentException undecidable) {
            LOG.warn(
                    "The ontology is outside OWL 2 DL, so queries are checked without its transitivity and chain axioms. {}",
                    undecidable.getMessage());
            return new Reasoner(
                    configuration,
                    ontology(axioms.stream()
                            .filter(axiom -> !axiom.isOfType(
                                    AxiomType.TRANSITIVE_OBJECT_PROPERTY, AxiomType.SUB_PROPERTY_CHAIN_OF))));
        }
    }

    /** The usual manager would look for every parser on the class path. */
    static OWLOntology ontology(Stream<OWLAxiom> axioms) {
        OWLOntologyManager manager = new OWLOntologyManagerImpl(Owl.FACTORY, new ReentrantReadWriteLock());
        manager.getOntologyFactories().add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
        try {
            return manager.createOntology(axioms);
        } catch (OWLOntologyCreationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static ScheduledExecutorService watchdog() {
        ScheduledThreadPoolExecutor watchdog = new ScheduledThreadPoolExecutor(1, THREADS);
        watchdog.setRemoveOnCancelPolicy(true);
        return watchdog;
    }

    /** How long one question may take, in a request without a time-out too. */
    private record TimeLimit(long start, long seconds) {
        private static final String PROPERTY = "verbena.reasoner.seconds";
        private static final long DEFAULT_SECONDS = 60;

        static TimeLimit fromNow() {
            return new TimeLimit(System.nanoTime(), Long.getLong(PROPERTY, DEFAULT_SECONDS));
        }

        boolean isOver() {
            return System.nanoTime() - start > TimeUnit.SECONDS.toNanos(seconds);
        }

        void check() {
            if (isOver()) {
                throw new TimeUp("The reasoner did not finish within " + seconds + " s, so the query could not be"
                        + " checked against the ontology. Allow it more time with the Java option -D" + PROPERTY
                        + "=N, or have it use only the hierarchy, disjointness, domains and ranges with -D"
                        + AxiomTranslator.BASIC_PROPERTY + "=true.");
            }
        }
    }

    /** Unlike other failures of the reasoner, this one may not recur. */
    static final class TimeUp extends VerbenaException {
        private static final long serialVersionUID = 1L;

        TimeUp(String message) {
            super(message);
        }
    }
}
