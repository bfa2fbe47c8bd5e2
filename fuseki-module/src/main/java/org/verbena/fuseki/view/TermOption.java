package org.verbena.fuseki.view;

import org.apache.jena.graph.Node;
import org.apache.jena.util.SplitIRI;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/**
 * A class or property as a person picks it.
 *
 * @param prefixed tells apart terms of one name: "dbo:author", or the IRI's end where the dataset has no prefix for it
 */
public record TermOption(String iri, String name, String prefixed) {
    static TermOption of(Snapshot snapshot, Node term) {
        String iri = term.getURI();
        String prefixed = Prefixes.of(snapshot).abbreviate(iri);
        String end = SplitIRI.localname(iri);
        String brief = prefixed != null ? prefixed : end.isEmpty() ? iri : end;
        return new TermOption(iri, Ontology.of(snapshot).name(term).orElse(brief), brief);
    }
}
