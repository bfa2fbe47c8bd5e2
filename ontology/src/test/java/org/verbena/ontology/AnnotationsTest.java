package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import org.junit.jupiter.api.Test;

class AnnotationsTest {
    @Test
    void skosXlLabelsAndOboSynonymsAreRead() {
        Ontology ontology = parse("""
                :c1 skos:prefLabel "Barley"@en ; skosxl:prefLabel [ a skosxl:Label ; skosxl:literalForm "Ohra"@fi ] .
                :c2 skosxl:prefLabel [ skosxl:literalForm "Cereal"@en ] ; skosxl:altLabel [ skosxl:literalForm "corn"@en ] .
                :RO_1 rdfs:label "eats" ; oboInOwl:hasExactSynonym "feeds on", "eats" ; obo:IAO_0000115 "Takes as food." .
                """);
        assertThat(ontology.label(term("c1"))).contains("Barley");
        assertThat(ontology.label(term("c2"))).contains("Cereal");
        assertThat(ontology.aliases(term("c2"))).containsExactly("corn");
        assertThat(ontology.aliases(term("RO_1"))).containsExactly("feeds on");
        assertThat(ontology.comment(term("RO_1"))).contains("Takes as food.");
        assertThat(ontology.classes()).isEmpty();
    }

    @Test
    void aTermIsDeprecatedInManyWays() {
        Ontology ontology = parse("""
                :a owl:deprecated true . :b a owl:DeprecatedProperty . :c schema:supersededBy :live .
                :d obo:IAO_0100001 :live . :e rdfs:label "station (DEPRECATED)" . :f dct:isReplacedBy :live .
                :live owl:deprecated false ; rdfs:label "obsolete stock" .
                """);
        assertThat(terms("a b c d e f live")).filteredOn(ontology::isDeprecated).isEqualTo(terms("a b c d e f"));
        assertThat(ontology.replacements(term("c"))).isEqualTo(terms("live"));
    }

    @Test
    void anIdentifierIsKnownByItsParentOrItsName() {
        Ontology ontology = parse("""
                :code rdfs:subPropertyOf dct:identifier .
                :van :code "7" ; :hasVehicleID "8" ; :paid "yes" ; :showsId :card .
                """);
        assertThat(ontology.properties()).filteredOn(ontology::isIdentifier).isEqualTo(terms("code hasVehicleID"));
    }
}
