package org.verbena.core.compatibility;

import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.core.dataset.Snapshot;
import org.verbena.core.ontology.Ontology;

/** Judges pairs by axioms, then by instances, then by a model. Thread-safe; used inside a transaction. */
public final class Compatibility {
    private final Ontology ontology;
    private final Axioms axioms;

    private Compatibility(Snapshot snapshot) {
        this.ontology = snapshot.ontology();
        this.axioms = new Axioms(ontology);
    }

    public static Compatibility of(Snapshot snapshot) {
        return snapshot.derived(Compatibility.class, Compatibility::new);
    }

    /** Whether class {@code a} fits class or property {@code b}; empty with nothing to judge by. A string is a name. */
    public Optional<Judgement> judge(Node a, Node b, Options options) {
        return options.relation() || ontology.properties().contains(b)
                ? axioms.onSubject(a, b)
                : axioms.onClasses(a, b);
    }
}
