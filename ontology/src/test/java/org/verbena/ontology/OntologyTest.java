package org.verbena.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.tdb2.DatabaseMgr;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.verbena.store.dataset.UserData;

class OntologyTest {
    private static final String DATA = """
            PREFIX : <http://example.org/>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            :Poet rdfs:subClassOf :Writer .
            :Writer owl:equivalentClass [ owl:intersectionOf (:Person [ a owl:Restriction ]) ] .
            :owns rdfs:domain [ owl:unionOf (:Person :Company) ] .
            :ada a :Poet ; :age 36 .
            :extra { :acme a :Company ; :sells :anvil }
            <urn:verbena:lexicon> { :entry a :Entry ; :sense :one }
            """;

    static Stream<DatasetGraph> datasets() {
        return Stream.of(DatabaseMgr.createDatasetGraph(), DatasetGraphFactory.createTxnMem());
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("datasets")
    void readsEveryGraphButItsOwn(DatasetGraph dataset) {
        dataset.executeWrite(() -> RDFParser.fromString(DATA, Lang.TRIG).parse(dataset));
        dataset.executeRead(() -> {
            Ontology ontology = new Ontology(new UserData(dataset));
            assertThat(ontology.classes())
                    .contains(term("Company"), term("Poet"))
                    .doesNotContain(term("Entry"));
            assertThat(ontology.properties()).containsExactly(term("age"), term("owns"), term("sells"));
            assertThat(ontology.ancestors(term("Poet"))).containsExactly(term("Poet"), term("Writer"), term("Person"));
            assertThat(ontology.domains(term("owns"))).containsExactly(List.of(term("Person"), term("Company")));
            assertThat(ontology.isDatatypeProperty(term("age"))).isTrue();
            assertThat(ontology.isDatatypeProperty(term("sells"))).isFalse();
        });
    }

    private static Node term(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }
}
