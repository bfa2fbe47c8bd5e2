package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.exploration.World.edge;
import static org.verbena.exploration.World.node;
import static org.verbena.exploration.World.term;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.junit.jupiter.api.Test;

class SparqlTest {
    private static final String PEOPLE = """
            :Poet rdfs:subClassOf :Writer . :Writer rdfs:subClassOf :Person . :City rdfs:subClassOf :Place .
            :birthPlace rdfs:domain :Person ; rdfs:range :Place . :birthCity rdfs:subPropertyOf :birthPlace .
            :keats a :Poet ; :birthCity :london ; :year 1795 . :london a :City .
            :austen a :Writer ; :birthPlace :steventon . :untyped :birthPlace :london . :sappho a :Poet .
            """;
    private static final World WORLD = World.of(PEOPLE);

    @Test
    void subclassesAndSubpropertiesCount() {
        assertThat(WORLD.answers(node("Writer"))).containsExactlyInAnyOrder("keats", "austen", "sappho");
        assertThat(WORLD.answers(node("Writer", edge("birthPlace", node("City")))))
                .containsExactly("keats");
    }

    @Test
    void aDomainOrRangeMakesNothingAnInstance() {
        assertThat(WORLD.answers(node("Person"))).containsExactlyInAnyOrder("keats", "austen", "sappho");
        assertThat(WORLD.answers(node("Place"))).containsExactly("london");
        assertThat(WORLD.answers(node("Person", edge("birthPlace", node("Place")))))
                .containsExactly("keats");
        assertThat(WORLD.answers(node("", edge("birthPlace", node("")))))
                .containsExactlyInAnyOrder("keats", "austen", "untyped");
    }

    @Test
    void theHierarchyIsAPath() {
        assertThat(WORLD.sparql(node("Person", edge("birthCity", node("City")))))
                .endsWith("""
                SELECT DISTINCT ?x
                WHERE {
                  ?x :birthCity ?x1 .
                  ?x1 a :City .
                  ?x a ?class1 .
                  ?class1 rdfs:subClassOf* :Person .
                }
                """);
        assertThat(WORLD.sparql(node("Person"))).contains("?x a/rdfs:subClassOf* :Person .");
    }

    @Test
    void equivalentAndDefinedClassesCountToo() {
        World world = World.of(PEOPLE + """
                :Author owl:equivalentClass :Writer . :Novelist rdfs:subClassOf :Author . :eliot a :Novelist ; :birthCity :london .
                :Bard owl:equivalentClass [ owl:intersectionOf (:Poet :Singer) ] . :homer a :Bard .
                """);
        assertThat(world.answers(node("Writer")))
                .containsExactlyInAnyOrder("keats", "austen", "sappho", "eliot", "homer");
        assertThat(world.answers(node("Writer", edge("birthPlace", term("london")))))
                .containsExactlyInAnyOrder("keats", "eliot");
    }

    @Test
    void aWikibaseIsAskedWithItsOwnPredicatesAndMayHaveCycles() {
        World world = World.of("""
                PREFIX wdt: <http://www.wikidata.org/prop/direct/>
                :Q1 wdt:P279 :Q2 . :Q2 wdt:P279 :Q3 . :Q3 wdt:P279 :Q2 . :Q4 wdt:P279 :Q5 .
                :a wdt:P31 :Q1 ; :in :c . :b wdt:P31 :Q3 ; :in :a . :c wdt:P31 :Q4 .
                """);
        assertThat(world.sparql(node("Q2"))).contains("?x wdt:P31/wdt:P279* :Q2 .");
        assertThat(world.answers(node("Q2"))).containsExactlyInAnyOrder("a", "b");
        assertThat(world.answers(node("Q3", edge("in", node("Q5"))))).containsExactly("a");
        assertThat(world.vocabulary().relations()).containsExactly(term("in"));
    }

    @Test
    void aNodeMayBeAnEntityOrALiteral() {
        assertThat(WORLD.answers(node("Person", edge("birthPlace", term("london")))))
                .containsExactly("keats");
        assertThat(WORLD.answers(node("", edge("year", NodeFactory.createLiteralDT("1795", XSDDatatype.XSDinteger)))))
                .containsExactly("keats");
    }

    @Test
    void theUsersNamedGraphsCountAndTheLexiconDoesNot() {
        World world = World.of(PEOPLE + """
                :more { :byron a :Bard ; :birthPlace :london . :Bard rdfs:subClassOf :Poet }
                <urn:verbena:lexicon> { :entry a :Poet ; :birthPlace :london }
                """);
        assertThat(world.answers(node("Poet", edge("birthPlace", node("City")))))
                .containsExactlyInAnyOrder("keats", "byron");
    }

    @Property(tries = 200, seed = "8")
    void anyValueStaysAValue(@ForAll String text, @ForAll boolean entity) {
        String awkward = text + "\\u0022\" } UNION { ?x ?p ?o } >\n  #" + text;
        Node value = entity ? term(awkward) : NodeFactory.createLiteralLang(awkward, "en");
        World world = World.of(PEOPLE);
        world.snapshot().dataset().getDefaultGraph().add(term("odd"), term("year"), value);
        assertThat(world.answers(node("", edge("year", value)))).containsExactly("odd");
    }
}
