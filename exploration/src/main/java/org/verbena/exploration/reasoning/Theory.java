package org.verbena.exploration.reasoning;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLOntology;
import org.verbena.exploration.tree.QueryTree;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;

/** A classified set of axioms. It holds nothing of the dataset, so every state with the same axioms shares one. */
public final class Theory {
    private static final int CACHED_TESTS = 20_000;

    /** Null where the axioms hold nothing to reason about, as in a Wikibase. */
    private final @Nullable Hermit hermit;

    private final Cache<OWLClassExpression, Boolean> tests = Caffeine.newBuilder()
            .maximumSize(CACHED_TESTS)
            .executor(Runnable::run)
            .build();
    private final InferredHierarchy taxonomy;
    private final DomainsAndRanges roles;
    private final ConstrainedTerms constraints;
    private final Map<PropertyAndRange, Boolean> satisfiableValues = new ConcurrentHashMap<>();

    Theory(Set<OWLAxiom> axioms) {
        OWLOntology ontology;
        if (ConstrainedTerms.areAbsent(axioms)) {
            hermit = null;
            ontology = Hermit.ontology(axioms.stream());
            taxonomy = InferredHierarchy.stated(ontology);
        } else {
            hermit = new Hermit(axioms);
            if (!hermit.ask(Reasoner::isConsistent)) {
                throw new VerbenaException(
                        "The ontology is inconsistent: its class and property axioms contradict each "
                                + "other, so no query can be satisfied. An OWL editor such as Protégé can show which ones.");
            }
            ontology = hermit.ask(Reasoner::getRootOntology);
            taxonomy = hermit.ask(InferredHierarchy::classified);
        }
        roles = new DomainsAndRanges(ontology, taxonomy);
        constraints = new ConstrainedTerms(axioms, taxonomy);
    }

    /** Reads the axioms on the calling thread, and waits until they are classified. */
    public static Theory of(Ontology ontology) {
        return Classification.await(AxiomTranslator.translate(ontology));
    }

    public InferredHierarchy taxonomy() {
        return taxonomy;
    }

    public DomainsAndRanges roles() {
        return roles;
    }

    /** Whether anything can satisfy the query. */
    public boolean isSatisfiable(QueryTree tree) {
        return isSatisfiable(NodeReasoner.expression(tree, 0, Owl.FACTORY.getOWLThing()));
    }

    /** Reasons about one node of a satisfiable query. */
    public NodeReasoner nodeReasoner(QueryTree tree, int node) {
        return new NodeReasoner(this, tree, node);
    }

    /** Whether every query is satisfiable, and implies only what the hierarchy, domains and ranges say. */
    boolean isUnconstrained() {
        return hermit == null;
    }

    boolean isSatisfiable(OWLClassExpression expression) {
        if (hermit == null) {
            return true;
        }
        // Not computed inside the cache, where a thread that waits for another could not be cancelled.
        Boolean known = tests.getIfPresent(expression);
        if (known == null) {
            known = hermit.isSatisfiable(expression);
            tests.put(expression, known);
        }
        return known;
    }

    ConstrainedTerms constraints() {
        return constraints;
    }

    /** Whether a property can have a value of this class. That is the same for every query, so it is cached. */
    boolean canHaveValue(Node property, @Nullable Node range, Supplier<OWLClassExpression> value) {
        PropertyAndRange relation = new PropertyAndRange(property, range);
        Boolean known = satisfiableValues.get(relation);
        if (known == null) {
            known = isSatisfiable(value.get());
            satisfiableValues.put(relation, known);
        }
        return known;
    }

    private record PropertyAndRange(Node property, @Nullable Node range) {}
}
