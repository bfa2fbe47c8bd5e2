package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.ontology.TurtleOntology.parse;
import static org.verbena.ontology.TurtleOntology.term;
import static org.verbena.ontology.TurtleOntology.terms;

import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.Test;
import org.verbena.english.name.ArgumentType;
import org.verbena.store.SchemaProperties;

class WikibaseTest {
    private static final String WIKIDATA = """
            wd:P19 a wikibase:Property ; wikibase:directClaim wdt:P19 ; rdfs:label "place of birth"@en, "Geburtsort"@de ;
                skos:altLabel "born in"@en, "birthplace"@en, "geboren in"@de ; schema:description "where born"@en ;
                wdt:P1647 wd:P276 .
            wd:P276 wikibase:directClaim wdt:P276 ; rdfs:label "location"@en .
            wd:P214 wikibase:directClaim wdt:P214 ; wikibase:propertyType wikibase:ExternalId ; rdfs:label "VIAF"@mul .
            wd:Q1 a wikibase:Item ; rdfs:label "Ann Lee"@mul ; wdt:P19 wd:Q2 ; wdt:P31 wd:Q5 ; wdt:P214 "123" .
            wd:Q2 rdfs:label "Roma"@mul, "Rome"@en-GB .
            wd:Q5 rdfs:label "human"@en ; wdt:P279 wd:Q215627 .
            """;

    private static Node item(String id) {
        return NodeFactory.createURI("http://www.wikidata.org/entity/" + id);
    }

    private static Node direct(String id) {
        return NodeFactory.createURI("http://www.wikidata.org/prop/direct/" + id);
    }

    @Test
    void aDirectPropertyIsDescribedByItsEntity() {
        Ontology ontology = parse(WIKIDATA);
        assertThat(ontology.name(direct("P19"))).contains("place of birth");
        assertThat(ontology.aliases(direct("P19"))).containsExactly("birthplace", "born in");
        assertThat(ontology.comment(direct("P19"))).contains("where born");
        assertThat(ontology.superProperties(direct("P19"))).containsExactly(direct("P19"), direct("P276"));
        assertThat(ontology.properties()).filteredOn(ontology::isIdentifier).containsExactly(direct("P214"));
    }

    @Test
    void anExtractNeedsNoLinkFromTheEntity() {
        assertThat(parse("wd:P19 rdfs:label 'place of birth'@en .").name(direct("P19")))
                .contains("place of birth");
    }

    @Test
    void aLabelForManyLanguagesCountsAfterAnEnglishOne() {
        Ontology ontology = parse(WIKIDATA);
        assertThat(ontology.label(item("Q1"))).contains("Ann Lee");
        assertThat(ontology.label(item("Q2"))).contains("Rome");
    }

    @Test
    void instanceOfAndSubclassOfAreTheTypeAndHierarchy() {
        Ontology ontology = parse(WIKIDATA);
        assertThat(ontology.typePredicates()).containsExactly(direct("P31"));
        assertThat(ontology.typesOf(item("Q1"))).containsExactly(item("Q5"));
        assertThat(ontology.instances(item("Q5"), 5)).containsExactly(item("Q1"));
        assertThat(ontology.classes()).containsExactlyInAnyOrder(item("Q5"), item("Q215627"));
        assertThat(ontology.parents(item("Q5"))).containsExactly(item("Q215627"));
    }

    @Test
    void aRemotePathDoesNotMakeAFilmAPlace() {
        Ontology ontology = parse("""
                :Film wdt:P279 :MovingImage, :Artwork, :Series . :MovingImage wdt:P279 :Work . :Artwork wdt:P279 :Work .
                :Series wdt:P279 :Structure . :jaws wdt:P31 :Film ; :length 124 .
                """);
        assertThat(ontology.ancestors(term("Film"))).contains(term("Structure"));
        assertThat(ontology.lineage(term("Film"))).containsExactlyElementsOf(terms("Film Work"));
        assertThat(SignatureReader.of(ontology, term("length")).subject().type())
                .isEqualTo(ArgumentType.THING);
    }

    @Test
    void ordinaryTypesStillCountBesideAWikibases() {
        Ontology ontology = parse(WIKIDATA + ":acme a :Firm . :Firm rdfs:subClassOf wd:Q5 .");
        assertThat(ontology.typePredicates()).containsExactly(RDF.Nodes.type, direct("P31"));
        assertThat(ontology.typesOf(term("acme"))).isEqualTo(terms("Firm"));
        assertThat(ontology.ancestors(term("Firm"))).contains(item("Q215627"));
    }

    @Test
    void anotherWikibasesNumbersAreFoundByTheirLabels() {
        Ontology ontology = parse("""
                :P2 wikibase:directClaim :d2 ; rdfs:label "instance of"@en .
                :P3 wikibase:directClaim :d3 ; rdfs:label "subclass of"@en .
                :P31 wikibase:directClaim :d31 ; rdfs:label "father"@en .
                :Q1 :d2 :Q7 ; :d31 :Q9 . :Q7 :d3 :Q8 .
                """);
        assertThat(ontology.typesOf(term("Q1"))).isEqualTo(terms("Q7"));
        assertThat(ontology.parents(term("Q7"))).isEqualTo(terms("Q8"));
    }

    @Test
    void aNamedPropertyReplacesTheOneFoundByItsLabel() {
        Ontology found = parse("""
                :P2 wikibase:directClaim :d2 ; rdfs:label "instance of"@en . :P4 wikibase:directClaim :d4 .
                :Q1 :d2 :Q6 ; :d4 :Q7 . :Q7 :kindOf :Q8 .
                """);
        SchemaProperties named =
                new SchemaProperties(term("P4").getURI(), term("kindOf").getURI());
        Ontology ontology = new Ontology(found.data(), named);
        assertThat(ontology.typesOf(term("Q1"))).isEqualTo(terms("Q7"));
        assertThat(ontology.parents(term("Q7"))).isEqualTo(terms("Q8"));
        assertThatThrownBy(() -> ontology.requireInUse(new SchemaProperties("wdt:P4", null)))
                .hasMessageContaining("No triple has the property <wdt:P4>");
    }

    @Test
    void theOtherFormsOfAFullDumpAreNoTerms() {
        Ontology ontology = parse("""
                BASE <http://www.wikidata.org/prop/>
                wd:Q1 wdt:P19 wd:Q2 ; <P19> :s ; <direct-normalized/P214> :viaf ; a <novalue/P40> ; schema:version 7 .
                :s a wikibase:Statement ; <statement/P19> wd:Q2 ; <qualifier/P17> wd:Q3 ; wikibase:rank wikibase:NormalRank .
                <reference/P248> a owl:ObjectProperty . :page a schema:Article ; schema:about wd:Q1 .
                """);
        assertThat(ontology.properties()).containsExactly(direct("P19"));
        assertThat(ontology.classes()).isEmpty();
    }

    @Test
    void aPropertyWithTwoInversesImpliesNeither() {
        Ontology ontology = parse("""
                wd:P22 wikibase:directClaim wdt:P22 . wd:P25 wikibase:directClaim wdt:P25 .
                wd:P40 wikibase:directClaim wdt:P40 ; wdt:P1696 wd:P22, wd:P25 .
                """);
        assertThat(ontology.inverses(direct("P22"))).containsExactly(direct("P40"));
        assertThat(ontology.inverses(direct("P40"))).isEmpty();
    }

    @Test
    void onlyAWikibasesFirstOfJanuaryStandsForItsYear() {
        Ontology ontology = parse(WIKIDATA);
        assertThat(ontology.standsForYear(direct("P569"), time("1882-01-01T00:00:00Z")))
                .isTrue();
        assertThat(ontology.standsForYear(direct("P569"), time("-0043-01-01T00:00:00Z")))
                .isTrue();
        assertThat(ontology.standsForYear(direct("P569"), time("1882-01-02T00:00:00Z")))
                .isFalse();
        assertThat(ontology.standsForYear(term("validFrom"), time("1882-01-01T00:00:00Z")))
                .isFalse();
    }

    private static Node time(String text) {
        return NodeFactory.createLiteralDT(text, XSDDatatype.XSDdateTime);
    }
}
