package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.loader.DataLoader;
import org.apache.jena.tdb2.loader.LoaderFactory;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.Progress;

class BulkLoadIT {
    @TempDir
    Path folder;

    /** The sizes lie around those at which a block of triples, of quads or of blocks fills up. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 255, 256, 340, 341, 342, 683, 100_000})
    void theIndexesAnswerAndTakeChangesAsTdb2sOwnDo(int size) {
        Random random = new Random(size);
        Set<Quad> expected = new HashSet<>();
        List<Quad> quads = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            quads.add(statement(Quad.defaultGraphIRI, i, random));
            if (i < 1000) {
                quads.add(statement(iri("graph", random.nextInt(3)), i, random));
            }
        }
        expected.addAll(quads);
        load(Stream.concat(quads.stream(), quads.stream().limit(50)).toList(), Long.MAX_VALUE);

        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            assertHolds(dataset, expected);
            dataset.executeWrite(() -> {
                for (Quad quad : quads.subList(0, Math.min(3000, quads.size()))) {
                    dataset.delete(quad);
                    expected.remove(quad);
                }
                for (int i = 0; i < 700; i++) {
                    Quad added = statement(i % 2 == 0 ? Quad.defaultGraphIRI : iri("graph", 0), size + i, random);
                    dataset.add(added);
                    expected.add(added);
                }
            });
        }
        try (Database database = Database.open(folder)) {
            assertHolds(database.dataset(), expected);
        }
    }

    @Test
    void whatOutgrowsTheHeapIsAddedToTheRest() {
        Random random = new Random(1);
        List<Quad> quads = IntStream.range(0, 10_000)
                .mapToObj(i -> statement(Quad.defaultGraphIRI, i, random))
                .toList();
        load(quads, 200_000);
        try (Database database = Database.open(folder)) {
            assertHolds(database.dataset(), Set.copyOf(quads));
        }
    }

    @Test
    void holdsWhatJenasLoaderHolds(@TempDir Path other) {
        Random random = new Random(1);
        List<Quad> quads = IntStream.range(0, 3000)
                .mapToObj(i -> statement(i % 2 == 0 ? Quad.defaultGraphIRI : iri("graph", i % 3), i, random))
                .toList();
        load(quads, Long.MAX_VALUE);
        DatasetGraph jenas = DatabaseMgr.connectDatasetGraph(other.toString());
        DataLoader loader = LoaderFactory.parallelLoader(jenas, (format, arguments) -> {});
        loader.startBulk();
        quads.forEach(loader.stream()::quad);
        loader.finishBulk();
        Set<Quad> expected = jenas.calculateRead(() -> Set.copyOf(jenas.stream().toList()));
        TDBInternal.expel(jenas);

        DatasetGraph ours = DatabaseMgr.connectDatasetGraph(folder.toString());
        assertThat(expected).hasSize(3000);
        assertHolds(ours, expected);
        TDBInternal.expel(ours);
        assertThat(fingerprint(folder)).isEqualTo(fingerprint(other));
    }

    private static String fingerprint(Path folder) {
        try (Database database = Database.open(folder)) {
            return database.dataset().calculateRead(database::fingerprint);
        }
    }

    private void load(List<Quad> quads, long heapBudget) {
        try (BulkLoad load = BulkLoad.into(folder, heapBudget, Progress.SILENT)) {
            quads.forEach(load::quad);
            load.commit();
        }
    }

    /** Asks by each position, so that every index is read. */
    private static void assertHolds(DatasetGraph dataset, Set<Quad> expected) {
        dataset.executeRead(() -> {
            List<Quad> all = dataset.stream().toList();
            assertThat(all).hasSameSizeAs(expected);
            assertThat(new HashSet<>(all)).isEqualTo(expected);
            expected.stream().limit(100).forEach(quad -> {
                for (Node graph : List.of(quad.getGraph(), Node.ANY)) {
                    assertThat(dataset.stream(graph, quad.getSubject(), Node.ANY, Node.ANY))
                            .contains(quad);
                    assertThat(dataset.stream(graph, Node.ANY, quad.getPredicate(), quad.getObject()))
                            .contains(quad);
                    assertThat(dataset.stream(graph, Node.ANY, Node.ANY, quad.getObject()))
                            .contains(quad);
                }
            });
        });
    }

    private static Quad statement(Node graph, int number, Random random) {
        Node object = switch (random.nextInt(4)) {
            case 0 -> NodeFactory.createLiteralDT("" + (number - 100), XSDDatatype.XSDinteger);
            case 1 -> NodeFactory.createLiteralLang("text " + number, "en");
            case 2 -> NodeFactory.createBlankNode("b" + number);
            default -> iri("s", number);
        };
        return Quad.create(graph, iri("s", number / 3), iri("p", random.nextInt(20)), object);
    }

    private static Node iri(String kind, int number) {
        return NodeFactory.createURI("http://example.org/" + kind + number);
    }
}
