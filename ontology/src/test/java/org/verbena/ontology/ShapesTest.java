package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import org.apache.jena.vocabulary.XSD;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private final Ontology ontology = parse("""
            :K1 a rdfs:Class, sh:NodeShape ; rdfs:label "barge"@en ; sh:property
                [ sh:path :p7 ; sh:name "moored at"@en ; sh:description "Where it lies." ; sh:class :K2 ],
                [ sh:path :launched ; sh:datatype xsd:date ],
                [ sh:path [ sh:inversePath :owns ] ; sh:or ([ sh:class :Firm ] [ sh:node :LockShape ]) ] .
            :LockShape a sh:NodeShape ; sh:targetClass :K3 ; sh:name "canal lock" .
            """);

    @Test
    void shapesGiveTermsAndAreNoneThemselves() {
        assertThat(ontology.classes()).containsExactlyElementsOf(terms("Firm K1 K2 K3"));
        assertThat(ontology.properties()).containsExactlyElementsOf(terms("launched owns p7"));
    }

    @Test
    void shapesNameAndDescribeTerms() {
        assertThat(ontology.name(term("p7"))).contains("moored at");
        assertThat(ontology.comment(term("p7"))).contains("Where it lies.");
        assertThat(ontology.name(term("K3"))).contains("canal lock");
    }

    @Test
    void shapesSayWhatAPropertyLinks() {
        assertThat(ontology.expectedDomains(term("p7"))).isEqualTo(terms("K1"));
        assertThat(ontology.expectedRanges(term("p7"))).isEqualTo(terms("K2"));
        assertThat(ontology.expectedDomains(term("owns"))).isEqualTo(terms("Firm K3"));
        assertThat(ontology.expectedRanges(term("owns"))).isEqualTo(terms("K1"));
        assertThat(ontology.isDatatypeProperty(term("launched"))).isTrue();
        assertThat(ontology.datatype(term("launched"))).contains(XSD.date.getURI());
    }
}
