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
import org.verbena.exploration.tree.QueryTree;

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
    void aTypeThatADomainOrRangeImpliesIsNotTested() {
        QueryTree tree = node("Person", edge("birthPlace", node("Place")));
        assertThat(WORLD.sparql(tree)).doesNotContain(":Person", ":Place");
        assertThat(WORLD.answers(tree)).containsExactlyInAnyOrder("keats", "austen", "untyped");
        assertThat(WORLD.answers(node("Person"))).contains("untyped", "sappho");
        assertThat(WORLD.answers(node("Place"))).containsExactlyInAnyOrder("london", "steventon");
    }

    @Test
    void startingFromARareClassFindsTheSameAnswers() {
        World world = World.of(PEOPLE + ":wrote rdfs:domain :Poet . :byron :wrote :a, :b ; :birthPlace :london ."
                + " :c :birthPlace :london . :d :birthPlace :london .");
        QueryTree tree = node("Poet", edge("birthPlace", node("Place")));
        assertThat(world.sparql(tree)).containsSubsequence(":Poet", ":birthPlace");
        assertThat(world.answers(tree)).containsExactlyInAnyOrder("keats", "byron");
    }

    @Test
    void aNodeMayBeAnEntityOrALiteral() {
        assertThat(WORLD.answers(node("Person", edge("birthPlace", term("london")))))
                .containsExactlyInAnyOrder("keats", "untyped");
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
