package org.verbena.store.tdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.UpdateExec;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.disk.Backup;
import org.verbena.store.disk.NewStore;
import org.verbena.store.disk.Store;

class TermsTest {
    private static final Map<String, String> PREFIXES =
            Map.of("", "http://e/", "é.x", "http://e/é😀#", "same", "http://e/");

    @Provide
    Arbitrary<Node> literals() {
        return AnyTerms.quads().map(Quad::getObject).filter(Node::isLiteral);
    }

    @Provide
    Arbitrary<List<Quad>> statements() {
        return AnyTerms.quads().list().ofSize(2000);
    }

    @Property(seed = "1", tries = 3000)
    void aStoredLiteralHasTheSameTypeAndValueAndTheSameId(@ForAll("literals") Node literal) {
        Node stored = Terms.asStored(literal);

        assertThat(Terms.inline(stored)).isEqualTo(Terms.inline(literal));
        assertThat(stored.getLiteralDatatypeURI()).isEqualTo(literal.getLiteralDatatypeURI());
        assertThat(stored.equals(literal)
                        || stored.getLiteralValue().equals(literal.getLiteralValue())
                        || NodeValue.sameValueAs(NodeValue.makeNode(stored), NodeValue.makeNode(literal)))
                .as("%s is stored as %s", literal, stored)
                .isTrue();
    }

    @Property(seed = "1", tries = 1, shrinking = ShrinkingMode.OFF)
    void everyTermOutlastsLoadingAddingCompactionBackupAndRestore(
            @ForAll("statements") List<Quad> loaded, @ForAll("statements") List<Quad> added) throws IOException {
        Path folder = Files.createTempDirectory("terms");
        List<Quad> all = List.of(loaded, added).stream().flatMap(List::stream).toList();
        try {
            try (BulkLoad load = BulkLoad.into(NewStore.databaseIn(folder.resolve("store")), Progress.SILENT)) {
                PREFIXES.forEach(load::prefix);
                loaded.forEach(load::quad);
                load.commit();
            }
            try (Store store = Store.open(folder.resolve("store"))) {
                assertHolds(store.dataset(), loaded);
                store.dataset().executeWrite(() -> added.forEach(store.dataset()::add));
            }
            // Opened again, so that terms come from the disk and not from a cache.
            try (Store store = Store.open(folder.resolve("store"));
                    OutputStream archive = Files.newOutputStream(folder.resolve("store.zip"))) {
                assertHolds(store.dataset(), all);
                store.database().compact(Progress.SILENT);
                assertHolds(store.dataset(), all);
                store.backup(archive);
            }
            Backup.restore(folder.resolve("store.zip"), folder.resolve("restored"), Progress.SILENT);
            try (Store store = Store.open(folder.resolve("restored"))) {
                DatasetGraph dataset = store.dataset();
                dataset.executeWrite(() -> all.forEach(dataset::add));
                assertHolds(dataset, all);
                dataset.executeWrite(() -> dataset.stream().toList().forEach(dataset::delete));
                assertHolds(dataset, List.of());
            }
        } finally {
            Folders.delete(folder);
        }
    }

    @Test
    void sparqlAndAPlainTdb2FindNumbersAsTheyWereWritten(@TempDir Path folder) {
        String data = "{ <urn:book> <urn:price> 12.50 . <urn:pen> <urn:price> 3.00, 18446744073709551617 }";
        try (Database database = Database.open(folder)) {
            update(database.dataset(), "INSERT DATA " + data);
            database.compact(Progress.SILENT);
        }
        DatasetGraph plain = DatabaseMgr.connectDatasetGraph(folder.toString());
        assertThat(plain.calculateRead(
                        () -> QueryExec.dataset(plain).query("ASK " + data).ask()))
                .isTrue();
        TDBInternal.expel(plain);

        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            dataset.executeRead(() -> assertThat(
                            QueryExec.dataset(dataset).query("SELECT ?o { ?s ?p ?o }").select().stream()
                                    .map(row -> row.get("o").getLiteralLexicalForm()))
                    .containsExactlyInAnyOrder("12.50", "3.00", "18446744073709551617"));
            update(dataset, "DELETE WHERE { ?s ?p ?o }");
            assertThat(dataset.calculateRead(dataset::isEmpty)).isTrue();
        }
    }

    private static void update(DatasetGraph dataset, String update) {
        dataset.executeWrite(() -> UpdateExec.dataset(dataset).update(update).execute());
    }

    private static void assertHolds(DatasetGraph dataset, List<Quad> written) {
        Set<Quad> expected = written.stream()
                .map(quad -> Quad.create(
                        quad.getGraph(), quad.getSubject(), quad.getPredicate(), Terms.asStored(quad.getObject())))
                .collect(Collectors.toSet());
        dataset.executeRead(() -> {
            List<Quad> held = dataset.stream().toList();
            assertThat(held.stream().filter(quad -> !expected.contains(quad)))
                    .as("changed")
                    .isEmpty();
            assertThat(written.stream().filter(quad -> !dataset.contains(quad)))
                    .as("not matched")
                    .isEmpty();
            Set<Triple> scanned = new HashSet<>();
            TripleScan scan = new TripleScan(dataset, DistinctTerms.graphs(dataset));
            held.stream()
                    .map(Quad::getPredicate)
                    .distinct()
                    .forEach(predicate -> scan.forEach(predicate, scanned::add));
            Set<Triple> found = held.stream().map(Quad::asTriple).collect(Collectors.toSet());
            assertThat(Stream.concat(scanned.stream(), found.stream())
                            .filter(triple -> scanned.contains(triple) != found.contains(triple))
                            .limit(10))
                    .as("scanned or found, but not both")
                    .isEmpty();
            assertThat(held.size()).isEqualTo(expected.size());
            assertThat(dataset.prefixes().getMappingCopy()).isEqualTo(PREFIXES);
        });
    }
}
