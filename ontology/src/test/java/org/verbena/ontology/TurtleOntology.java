package org.verbena.ontology;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.verbena.store.dataset.UserData;

/** Small ontologies for tests, with their terms in one namespace. */
final class TurtleOntology {
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX dct: <http://purl.org/dc/terms/>
            PREFIX obo: <http://purl.obolibrary.org/obo/>
            PREFIX oboInOwl: <http://www.geneontology.org/formats/oboInOwl#>
            PREFIX schema: <http://schema.org/>
            PREFIX sh: <http://www.w3.org/ns/shacl#>
            PREFIX skosxl: <http://www.w3.org/2008/05/skos-xl#>
            PREFIX wd: <http://www.wikidata.org/entity/>
            PREFIX wdt: <http://www.wikidata.org/prop/direct/>
            PREFIX wikibase: <http://wikiba.se/ontology#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    private TurtleOntology() {}

    static Ontology parse(String trig) {
        return new Ontology(
                new UserData(RDFParser.fromString(PREFIXES + trig, Lang.TRIG).toDatasetGraph()));
    }

    static Node term(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }

    /** The terms with these names, which spaces separate. */
    static List<Node> terms(String names) {
        return Stream.of(names.split(" ")).map(TurtleOntology::term).toList();
    }
}
