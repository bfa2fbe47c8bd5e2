package org.verbena.exploration.reasoning;

import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.query.QueryCancelledException;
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
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** A HermiT reasoner that threads can share, and that stops at each caller's deadline. */
final class Hermit {
    static final long POLL_MILLIS = 20;
    static final ThreadFactory THREADS = task -> {
        Thread thread = new Thread(task, "verbena-reasoner");
        thread.setDaemon(true);
        return thread;
    };

    /** HermiT's own time-out is for each test, not for a request, and cannot follow a cancel signal. */
    private static final ScheduledExecutorService WATCHDOG = watchdog();

    private static final Logger LOG = LoggerFactory.getLogger(Hermit.class);

    private final ReentrantLock lock = new ReentrantLock();
    private final Reasoner reasoner;

    Hermit(Set<OWLAxiom> axioms) {
        reasoner = load(axioms);
    }

    boolean isSatisfiable(OWLClassExpression expression, Deadline deadline) {
        return ask(deadline, each -> each.isSatisfiable(expression));
    }

    <T> T ask(Deadline deadline, Function<Reasoner, T> question) {
        try {
            do {
                deadline.check();
            } while (!lock.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new QueryCancelledException();
        }
        Future<?> watch = WATCHDOG.scheduleWithFixedDelay(
                () -> interruptIfOver(deadline), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        try {
            return answer(question, deadline);
        } finally {
            watch.cancel(false);
            lock.unlock();
        }
    }

    private <T> T answer(Function<Reasoner, T> question, Deadline deadline) {
        while (true) {
            try {
                return question.apply(reasoner);
            } catch (ReasonerInterruptedException interrupted) {
                // The question's own axioms are left behind. The interrupt may have been meant for the caller before.
                reasoner.getTableau().clearAdditionalDLOntology();
                deadline.check();
            }
        }
    }

    private void interruptIfOver(Deadline deadline) {
        if (deadline.isOver()) {
            reasoner.interrupt();
        }
    }

    /** Outside OWL 2 DL, what breaks the rules is always a transitive property or a chain. */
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
    private static OWLOntology ontology(Stream<OWLAxiom> axioms) {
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
}
