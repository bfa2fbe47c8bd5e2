package org.verbena.ontology;

import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/**
 * The predicates with which the data describes its entities, for code that scans a whole predicate or writes a query.
 *
 * @param type links an entity to its class
 * @param labels give an entity's name; the preferred predicate comes first
 * @param aliases give its other names
 * @param comment gives a text about it
 * @param sameAs links two IRIs of one entity
 */
public record Conventions(Node type, List<Node> labels, List<Node> aliases, Node comment, Node sameAs) {
    /** Those of RDF, RDFS, OWL and SKOS. */
    public static final Conventions STANDARD = new Conventions(
            RDF.Nodes.type,
            List.of(SKOS.prefLabel.asNode(), RDFS.Nodes.label),
            List.of(SKOS.altLabel.asNode()),
            RDFS.Nodes.comment,
            OWL2.sameAs.asNode());

    /** Whether a predicate gives labels or aliases. */
    public boolean givesNames(Node predicate) {
        return labels.contains(predicate) || aliases.contains(predicate);
    }
}
