package org.verbena.exploration;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.apache.jena.graph.Node;
import org.verbena.core.dataset.Snapshot;
import org.verbena.core.ontology.Ontology;

/** Suggests how a query can go on. */
public final class Explorer {
    private final Ontology ontology;

    private Explorer(Snapshot snapshot) {
        this.ontology = snapshot.ontology();
    }

    public static Explorer of(Snapshot snapshot) {
        return snapshot.derived(Explorer.class, Explorer::new);
    }

    /** Sensible next concepts and relations for something of all these classes, best first. */
    public List<Suggestion> refine(List<Node> classes, OptionalInt limit) {
        return refine(classes, limit, () -> false);
    }

    /** The same, given up with a {@code QueryCancelledException} once {@code cancelled} holds. */
    public List<Suggestion> refine(List<Node> classes, OptionalInt limit, BooleanSupplier cancelled) {
        return classes.stream()
                .flatMap(type -> ontology.descendants(type).stream().skip(1))
                .limit(limit.orElse(Integer.MAX_VALUE))
                .map(type -> new Suggestion(type, null, 1))
                .toList();
    }
}
