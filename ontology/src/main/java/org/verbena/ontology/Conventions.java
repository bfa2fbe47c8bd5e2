package org.verbena.ontology;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.verbena.store.SchemaProperties;

/**
 * The predicates with which the data describes its entities, for code that scans a whole predicate or writes a query.
 *
 * @param types link an entity to its class: {@code rdf:type}, then any others, such as a Wikibase's "instance of"
 * @param subclassOf link a class to one above it: {@code rdfs:subClassOf}, then any others
 * @param labels give an entity's name; the preferred predicate comes first
 * @param aliases give its other names
 * @param comment gives a text about it
 * @param sameAs links two IRIs of one entity
 * @param bookkeeping the IRIs, and whole namespaces, with which the data's software keeps its own records
 */
public record Conventions(
        List<Node> types,
        List<Node> subclassOf,
        List<Node> labels,
        List<Node> aliases,
        Node comment,
        Node sameAs,
        Set<String> bookkeeping) {
    /** Those of RDF, RDFS, OWL, SKOS and OBO. */
    public static final Conventions STANDARD = new Conventions(
            List.of(RDF.Nodes.type),
            List.of(RDFS.Nodes.subClassOf),
            List.of(SKOS.prefLabel.asNode(), RDFS.Nodes.label),
            List.of(SKOS.altLabel.asNode(), Vocabularies.oboInOwl("hasExactSynonym"), Vocabularies.obo("IAO_0000118")),
            RDFS.Nodes.comment,
            OWL2.sameAs.asNode(),
            Set.of());

    /** The standard ones, with a Wikibase's and those that the user has named. */
    static Conventions read(Wikibase wikibase, SchemaProperties named) {
        return new Conventions(
                union(STANDARD.types, wikibase.properties(Wikibase.Role.INSTANCE_OF, named.type())),
                union(STANDARD.subclassOf, wikibase.properties(Wikibase.Role.SUBCLASS_OF, named.subclass())),
                STANDARD.labels,
                STANDARD.aliases,
                STANDARD.comment,
                STANDARD.sameAs,
                wikibase.bookkeeping());
    }

    /**
     * Whether a triple helps to tell the conventions. These triples, with any one triple for each predicate, give the
     * same conventions as all the data, which a cluster has on no single machine.
     */
    public static boolean isEvidence(Triple triple) {
        return Wikibase.isEvidence(triple);
    }

    /** Whether a predicate links an entity to its class. */
    public boolean givesTypes(Node predicate) {
        return types.contains(predicate);
    }

    /** Whether a predicate links a class to one above it. */
    public boolean givesSuperclasses(Node predicate) {
        return subclassOf.contains(predicate);
    }

    /** Whether a predicate gives labels or aliases. */
    public boolean givesNames(Node predicate) {
        return labels.contains(predicate) || aliases.contains(predicate);
    }

    /**
     * Whether a node is a term of the user's in this data. Beyond {@link Ontology#isTerm}, that leaves out such as a
     * Wikibase's {@code p:} and {@code ps:} forms of its properties.
     */
    public boolean isOwnTerm(Node node) {
        return Ontology.isTerm(node) && !isAmong(node, bookkeeping);
    }

    /** Whether a term's IRI or namespace is one of these. */
    public static boolean isAmong(Node term, Set<String> bookkeeping) {
        return !bookkeeping.isEmpty()
                && (bookkeeping.contains(term.getURI()) || bookkeeping.contains(Vocabularies.namespace(term)));
    }

    private static List<Node> union(List<Node> first, List<Node> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
