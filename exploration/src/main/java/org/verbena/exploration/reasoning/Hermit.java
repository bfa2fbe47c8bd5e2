package org.verbena.exploration.reasoning;

import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.apache.jena.query.QueryCancelledException;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.monitor.TableauMonitorAdapter;
import org.semanticweb.HermiT.tableau.DLClauseEvaluator;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;

/** A HermiT reasoner that threads can share, and that stops at each caller's deadline. */
final class Hermit {
    static final long POLL_MILLIS = 20;

    private final ReentrantLock lock = new ReentrantLock();
    private final Watch watch;
    private final Reasoner reasoner;

    /** @throws IllegalArgumentException if the axioms are outside OWL 2 DL */
    Hermit(Set<OWLAxiom> axioms, Deadline deadline) {
        OWLOntology ontology = new OWLOntologyImpl(
                new OWLOntologyManagerImpl(Owl.FACTORY, new ReentrantReadWriteLock()), new OWLOntologyID());
        ontology.addAxioms(axioms);
        watch = new Watch(deadline);
        Configuration configuration = new Configuration();
        configuration.monitor = watch;
        reasoner = new Reasoner(configuration, ontology);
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
        try {
            watch.deadline = deadline;
            return question.apply(reasoner);
        } finally {
            // A question that was cut short leaves its own axioms behind.
            reasoner.getTableau().clearAdditionalDLOntology();
            lock.unlock();
        }
    }

    /** HermiT's own time-out is for each test, not for a request, and keeps a thread for each reasoner. */
    private static final class Watch extends TableauMonitorAdapter {
        private static final long serialVersionUID = 1L;

        private transient Deadline deadline;

        Watch(Deadline deadline) {
            this.deadline = deadline;
        }

        @Override
        public void iterationStarted() {
            deadline.check();
        }

        @Override
        public void dlClauseMatchedStarted(DLClauseEvaluator evaluator, int clause) {
            deadline.check();
        }
    }
}
