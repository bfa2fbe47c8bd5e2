package org.verbena.exploration.reasoning;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.query.QueryCancelledException;
import org.jspecify.annotations.Nullable;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;

/** A classified set of axioms. It holds nothing of the dataset, so every state with the same axioms shares one. */
public final class Theory {
    private static final Cache<Set<OWLAxiom>, CompletableFuture<Theory>> RECENT =
            Caffeine.newBuilder().maximumSize(8).executor(Runnable::run).build();

    private final Hermit hermit;
    private final InferredHierarchy taxonomy;
    private final DomainsAndRanges roles;
    private final ConstrainedTerms constraints;
    private final Map<Ranged, Boolean> satisfiableValues = new ConcurrentHashMap<>();

    private Theory(Set<OWLAxiom> axioms, Deadline deadline) {
        hermit = new Hermit(axioms);
        if (!hermit.ask(deadline, Reasoner::isConsistent)) {
            throw new VerbenaException("The ontology is inconsistent: its class and property axioms contradict each "
                    + "other, so no query can be satisfied. An OWL editor such as Protégé can show which ones.");
        }
        taxonomy = hermit.ask(deadline, InferredHierarchy::new);
        roles = new DomainsAndRanges(hermit.ask(deadline, Reasoner::getRootOntology), taxonomy);
        constraints = new ConstrainedTerms(axioms, taxonomy);
    }

    /** Reads the axioms on the calling thread. Classifying goes on in the background if the caller gives up. */
    public static Theory of(Ontology ontology, Deadline deadline) {
        Set<OWLAxiom> axioms = AxiomReader.read(ontology);
        CompletableFuture<Theory> theory = RECENT.get(axioms, Theory::classify);
        while (true) {
            deadline.check();
            try {
                return theory.get(Hermit.POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillClassifying) {
                // The deadline decides whether to wait on.
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new QueryCancelledException();
            } catch (ExecutionException failed) {
                Throwable cause = failed.getCause();
                if (cause instanceof Deadline.TimeUp || !(cause instanceof VerbenaException)) {
                    RECENT.asMap().remove(axioms, theory);
                }
                throw new VerbenaException(
                        cause instanceof VerbenaException known
                                ? String.valueOf(known.getMessage())
                                : "The reasoner failed on this ontology: " + cause,
                        failed);
            }
        }
    }

    private static CompletableFuture<Theory> classify(Set<OWLAxiom> axioms) {
        return CompletableFuture.supplyAsync(
                () -> new Theory(axioms, Deadline.standard()),
                task -> Hermit.THREADS.newThread(task).start());
    }

    public InferredHierarchy taxonomy() {
        return taxonomy;
    }

    public DomainsAndRanges roles() {
        return roles;
    }

    /** One question to HermiT, with no short cut. */
    public boolean isSatisfiable(QueryTree tree, Deadline deadline) {
        return hermit.isSatisfiable(NodeReasoner.expression(tree, 0, Owl.FACTORY.getOWLThing()), deadline);
    }

    /** A satisfiable query as seen from one of its nodes. */
    public NodeReasoner nodeReasoner(QueryTree tree, int node, Deadline deadline) {
        return new NodeReasoner(this, tree, node, deadline);
    }

    Hermit hermit() {
        return hermit;
    }

    ConstrainedTerms constraints() {
        return constraints;
    }

    /** The answer is the same for every query, so it is kept. */
    boolean canHaveValue(Node property, @Nullable Node range, Supplier<OWLClassExpression> value, Deadline deadline) {
        Ranged relation = new Ranged(property, range);
        Boolean known = satisfiableValues.get(relation);
        if (known == null) {
            known = hermit.isSatisfiable(value.get(), deadline);
            satisfiableValues.put(relation, known);
        }
        return known;
    }

    private record Ranged(Node property, @Nullable Node range) {}
}
