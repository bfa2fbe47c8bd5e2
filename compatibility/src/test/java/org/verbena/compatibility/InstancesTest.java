package org.verbena.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.vocabulary.RDFS;
import org.junit.jupiter.api.Test;
import org.verbena.compatibility.InstanceCounts.Group;
import org.verbena.compatibility.InstanceCounts.Use;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.UserData;

class InstancesTest {
    private static final InstanceCounts COUNTS = new InstanceCounts(List.of(
            group(1000, List.of(new Use(term("spouse"), 300)), "Person"),
            group(1000, List.of(new Use(term("spouse"), 3)), "City"),
            group(8, List.of(), "Person", "City"),
            group(2, List.of(new Use(term("spouse"), 1)), "Pilot"),
            group(1, List.of(), "Pilot", "Poet")));

    private final DatasetGraph dataset = DatasetGraphFactory.create();

    @Test
    void aFewMistypedInstancesDecideNothing() {
        assertThat(instances().judge(term("Person"), term("City"))).isEmpty();
        assertThat(instances().judge(term("City"), term("spouse"))).isEmpty();
        assertThat(instances().usualClasses(term("spouse"))).containsExactly(term("Person"));
    }

    @Test
    void oneInstanceOfASmallClassIsEvidence() {
        assertThat(instances().judge(term("Pilot"), term("Poet")))
                .isEqualTo(instances().judge(term("Poet"), term("Pilot")))
                .hasValueSatisfying(judgement -> {
                    assertThat(judgement.reason()).isEqualTo(Reason.INSTANCES);
                    assertThat(judgement.score()).isBetween(0.5, 1.0);
                });
        assertThat(instances().judge(term("Pilot"), term("spouse")))
                .map(Judgement::verdict)
                .contains(true);
    }

    @Test
    void anAbsurdPairNeedsAThirdOfTheInstances() {
        Instances noisy = new Instances(
                new Ontology(new UserData(dataset)),
                new InstanceCounts(List.of(
                        group(1000, List.of(), "Person"),
                        group(900, List.of(), "Film"),
                        group(100, List.of(), "Film", "Person"),
                        group(20, List.of(), "Robot"),
                        group(20, List.of(), "Robot", "Person"))));
        assertThat(noisy.judge(term("Film"), term("Person"), () -> 0.5)).isPresent();
        assertThat(noisy.judge(term("Film"), term("Person"), () -> 0.05)).isEmpty();
        assertThat(noisy.judge(term("Robot"), term("Person"), () -> 0.05)).isPresent();
    }

    @Test
    void countsFollowAHierarchyAddedLater() {
        assertThat(instances().judge(term("Pilot"), term("Writer"))).isEmpty();
        dataset.getDefaultGraph().add(term("Poet"), RDFS.Nodes.subClassOf, term("Writer"));
        assertThat(instances().judge(term("Pilot"), term("Writer")))
                .map(Judgement::verdict)
                .contains(true);
    }

    private Instances instances() {
        return new Instances(new Ontology(new UserData(dataset)), COUNTS);
    }

    private static Group group(int size, List<Use> uses, String... types) {
        return new Group(Stream.of(types).map(InstancesTest::term).toList(), size, uses);
    }

    private static Node term(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }
}
