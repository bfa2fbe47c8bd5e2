package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EquivalencesTest {
    private static final Node OUTSIDE = NodeFactory.createURI("http://schema.org/Place");

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":Place owl:equivalentClass wd:Q532 . :Village owl:equivalentClass wd:Q532 .",
                ":Place owl:equivalentClass :Wikidata:Q532 . :Village owl:equivalentClass :Wikidata:Q532 .",
                "wd:Q532 a owl:Class ; rdfs:label 'village' ; owl:equivalentClass :Place, :Village .",
                ":Place owl:equivalentClass schema:P . :Village owl:equivalentClass wd:V . wd:V owl:equivalentClass schema:P ."
            })
    void aMappingDoesNotMakeEveryPlaceAVillage(String mappings) {
        Ontology ontology = parse(":Place a owl:Class . :Village rdfs:subClassOf :Place . " + mappings);
        assertThat(ontology.ancestors(term("Place")))
                .doesNotContain(term("Village"))
                .hasSizeGreaterThan(1);
        assertThat(ontology.ancestors(term("Village"))).contains(term("Place"));
    }

    @Test
    void aPrefixedCodeIsNoName() {
        assertThat(parse("").name(term("Wikidata:Q532"))).isEmpty();
    }

    @Test
    void propertiesMappedToOneStayApartAndUnderIt() {
        Ontology ontology =
                parse(":city owl:equivalentProperty wdt:P131 . :district owl:equivalentProperty wdt:P131 .");
        Node shared = NodeFactory.createURI("http://www.wikidata.org/prop/direct/P131");
        assertThat(ontology.superProperties(term("city"))).containsExactly(term("city"), shared);
        assertThat(ontology.subProperties(term("city"))).containsExactly(term("city"));
    }

    @Test
    void aMappingThatMergesNothingHoldsBothWays() {
        Ontology ontology = parse("""
                :Place owl:equivalentClass schema:Place, wd:Q1, wd:Q2, :Spot . :Spot owl:equivalentClass schema:Place .
                """);
        assertThat(ontology.hierarchy().areEquivalent(term("Place"), OUTSIDE)).isTrue();
        assertThat(ontology.hierarchy().areEquivalent(term("Place"), term("Spot")))
                .isTrue();
    }
}
