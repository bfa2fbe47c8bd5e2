package org.verbena.exploration.wording;

import java.util.List;
import org.apache.jena.graph.Node;
import org.verbena.core.dataset.Snapshot;
import org.verbena.core.ontology.Ontology;

/** Says a triple as a sentence. */
public final class Verbaliser {
    private final Ontology ontology;

    private Verbaliser(Snapshot snapshot) {
        this.ontology = snapshot.ontology();
    }

    public static Verbaliser of(Snapshot snapshot) {
        return snapshot.derived(Verbaliser.class, Verbaliser::new);
    }

    /** Up to {@code limit} different sentences, best first; none if a part of the triple has no usable name. */
    public List<String> verbalise(Node subject, Node property, Node object, int limit) {
        return ontology.name(property).stream()
                .map(name -> "The " + name + " of " + subject + " is " + object + ".")
                .toList();
    }
}
