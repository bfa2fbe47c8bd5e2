package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.verbena.store.Lex;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;

class DatabaseTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWriteAfterAnAbortedOneIsReadBackWhole(boolean compacted) {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            add(dataset, 0, 10);
            if (compacted) {
                database.compact(Progress.SILENT);
            }
            for (int aborted : List.of(5000, 1, 300)) {
                assertThatThrownBy(() -> dataset.executeWrite(() -> {
                            statements(1000, 1000 + aborted).forEach(dataset::add);
                            throw new VerbenaException("a bad file");
                        }))
                        .hasMessage("a bad file");
            }
            add(dataset, 10, 20);
        }
        assertReopensWith(20);
    }

    @Test
    void opensAfterACrashInTheMiddleOfAJournalEntryOrACompaction() throws IOException {
        try (Database database = Database.open(folder)) {
            add(database.dataset(), 0, 10);
        }
        byte[] headerWithoutItsData =
                ByteBuffer.allocate(16).putInt(24).putInt(7).putInt(1).array();
        Files.write(folder.resolve("Data-0001/journal.jrnl"), headerWithoutItsData);
        Files.createDirectories(folder.resolve("Data-0002-tmp/Data-0001"));
        assertReopensWith(10);
        assertThat(folder.resolve("Data-0002-tmp")).doesNotExist();
    }

    @Test
    void theFingerprintFollowsTheUsersStatementsAlone() {
        try (Database one = Database.open(folder.resolve("one"));
                Database other = Database.open(folder.resolve("other"))) {
            add(one.dataset(), 0, 10);
            add(other.dataset(), 5, 10);
            assertThat(fingerprint(other)).isNotEqualTo(fingerprint(one));
            add(other.dataset(), 0, 5);
            Node any = NodeFactory.createURI("urn:example:any");
            other.dataset().executeWrite(() -> other.dataset().add(Lex.CURATION_GRAPH, any, any, any));
            assertThat(fingerprint(other)).isEqualTo(fingerprint(one));
            other.dataset().executeWrite(() -> other.dataset().add(any, any, any, any));
            assertThat(fingerprint(other)).isNotEqualTo(fingerprint(one));
        }
    }

    private static String fingerprint(Database database) {
        return database.dataset().calculateRead(database::fingerprint);
    }

    private void assertReopensWith(int count) {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            dataset.executeRead(
                    () -> assertThat(dataset.stream()).containsExactlyInAnyOrderElementsOf(statements(0, count)));
        }
    }

    private static void add(DatasetGraph dataset, int from, int to) {
        dataset.executeWrite(() -> statements(from, to).forEach(dataset::add));
    }

    private static List<Quad> statements(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> Quad.create(
                        Quad.defaultGraphIRI,
                        NodeFactory.createURI("http://example.org/thing" + i),
                        NodeFactory.createURI("http://example.org/name"),
                        NodeFactory.createLiteralString("The name of thing number " + i)))
                .toList();
    }
}
