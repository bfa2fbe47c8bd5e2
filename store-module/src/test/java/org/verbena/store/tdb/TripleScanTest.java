package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Lex;
import org.verbena.store.dataset.UserData;

class TripleScanTest {
    private static final Node SAYS = NodeFactory.createURI("urn:says");

    @TempDir
    Path folder;

    @Test
    void givesWhatFindGivesBeforeAndAfterACommit() {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            for (int round = 1; round <= 2; round++) {
                int rounds = round;
                dataset.executeWrite(() -> {
                    add(dataset, rounds);
                    assertScans(dataset, 2 * 5 * 100 * rounds);
                });
                dataset.executeRead(() -> assertScans(dataset, 2 * 5 * 100 * rounds));
            }
        }
    }

    private static void add(DatasetGraph dataset, int round) {
        Random random = new Random(round);
        for (int i = 0; i < 100; i++) {
            Node subject =
                    i % 10 == 0 ? NodeFactory.createBlankNode() : NodeFactory.createURI("urn:é" + round + "/" + i);
            List<Node> objects = List.of(
                    subject,
                    NodeFactory.createLiteralLang("𠮷x".repeat(random.nextInt(5000)), "en"),
                    NodeFactory.createLiteralString(""),
                    NodeFactory.createLiteralDT(i + ".50", XSDDatatype.XSDdecimal),
                    NodeFactory.createLiteralDT("1809-02-12", XSDDatatype.XSDdate));
            for (Node graph : List.of(Quad.defaultGraphIRI, NodeFactory.createURI("urn:graph"), Lex.LEXICON_GRAPH)) {
                objects.forEach(object -> dataset.add(graph, subject, SAYS, object));
            }
        }
    }

    private static void assertScans(DatasetGraph dataset, int triples) {
        UserData data = new UserData(dataset);
        List<Triple> scanned = new ArrayList<>();
        TripleScan scan = new TripleScan(dataset, data.namedGraphs());
        scan.forEach(SAYS, scanned::add);
        scan.forEach(NodeFactory.createURI("urn:unused"), scanned::add);

        assertThat(scanned).hasSize(triples);
        assertThat(Set.copyOf(scanned))
                .isEqualTo(data.find(Node.ANY, SAYS, Node.ANY).toSet());
    }
}
