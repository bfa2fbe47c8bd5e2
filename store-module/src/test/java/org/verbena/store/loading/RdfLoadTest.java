package org.verbena.store.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verbena.store.loading.LoadingStore.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.BadFileException;
import org.verbena.store.Folders;
import org.verbena.store.Lex;
import org.verbena.store.SchemaProperties;
import org.verbena.store.disk.ConfiguredDataset;
import org.verbena.store.disk.Store;
import org.verbena.store.loading.InputRequest.Mode;

/** The cases that {@link RdfLoadModelIT} does not make: folders, copies, uploads, damage and missing records. */
class RdfLoadTest {
    @TempDir
    Path folder;

    @Test
    void filesOfAFolderComeGoAndAreRenamed() throws IOException {
        Path a = file("data/a.ttl", ":s :a 1 ; :deleted 1 .");
        Path b = file("data/b.ttl", ":s :b 1 .");
        try (LoadingStore store = create(folder.resolve("data"))) {
            store.update("DELETE DATA { :s :deleted 1 }");
            Path renamed = Files.move(a, a.resolveSibling("renamed.ttl"));
            Files.delete(b);
            file("data/c.ttl", ":s :c 1 .");
            assertThat(store.build()).contains("1 missing RDF file: " + b, "1 new RDF file");
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "b");

            write(renamed, ":s :edited 1 ; :deleted 1 .");
            store.forget(b);
            assertThat(store.predicates()).containsExactly("edited");

            Path moved = Files.move(folder.resolve("data"), folder.resolve("moved"));
            assertThat(store.build(moved)).doesNotContain("missing");
            assertThat(store.predicates()).containsExactlyInAnyOrder("edited", "c");

            store.forget(moved.resolve("c.ttl"));
            store.build();
            assertThat(store.predicates()).containsExactly("edited");
            store.forget(moved);
            assertThat(store.data()).isEmpty();
            assertThat(store.records()).hasSize(1);
        }
    }

    @Test
    void forgettingATextFolderLeavesTheRdfInIt() {
        try (LoadingStore store = create(file("data/a.ttl", ":s :a 1 ."))) {
            List<Path> data = List.of(folder.resolve("data"));
            store.build(new InputRequest(
                    Map.of(InputKind.TEXT, data),
                    List.of(),
                    null,
                    null,
                    SchemaProperties.NONE,
                    Mode.DIFFERENCE,
                    false));
            store.forget(data.get(0));
            assertThat(store.predicates()).containsExactly("a");
        }
    }

    @Test
    void anEditThatKeepsSizeAndTimeIsSeen() throws IOException {
        Path a = file("a.ttl", ":s :a 1 .");
        FileTime time = Files.getLastModifiedTime(a);
        try (LoadingStore store = create(a)) {
            Files.setLastModifiedTime(write(a, ":s :b 1 ."), time);
            store.build();
            assertThat(store.predicates()).containsExactly("b");
        }
    }

    @Test
    void aCopyKeepsWhatTheOriginalLoses() {
        Path a = file("a.ttl", ":s :a [ :b 1 ] .");
        Path copy = file("copy.ttl", ":s :a [ :b 1 ] .");
        Path resaved = file("resaved.ttl", ":s :a _:x .\r\n_:x :b 1 .");
        try (LoadingStore store = create(a, copy)) {
            store.build(resaved);
            write(a, ":s :c 1 .");
            store.forget(copy);
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "b", "c");
            store.forget(resaved);
            assertThat(store.predicates()).containsExactly("c");
        }
    }

    @Test
    void copiesUnderOtherNamesHaveTheirOwnRelativeIris() {
        String text = "<#me> :address [ :number 1 ] .";
        try (LoadingStore store = create(file("a.ttl", text), file("b.ttl", text), file("again/b.ttl", text))) {
            store.build(file("c.ttl", text));
            assertThat(namedSubjects(store)).containsExactlyInAnyOrder("a.ttl#me", "b.ttl#me", "c.ttl#me");
            assertThat(store.data()).hasSize(6);
            assertThat(store.build(Mode.RELOAD)).contains("Added 0 statements and removed 0");
            store.forget(folder.resolve("a.ttl"));
            assertThat(namedSubjects(store)).containsExactlyInAnyOrder("b.ttl#me", "c.ttl#me");
        }
    }

    @Test
    void aRenamedFileKeepsItsRelativeIris() throws IOException {
        Path a = file("a.ttl", "<#me> :a 1 .");
        try (LoadingStore store = create(a)) {
            Path renamed = Files.move(a, folder.resolve("renamed.ttl"));
            store.build(renamed);
            write(renamed, "<#me> :a 1 ; :b 1 .");
            assertThat(store.build()).contains("Added 1 statement and removed 0");
            store.build(Mode.UPLOAD, file("store/uploads/1/renamed__1_.ttl", "<#me> :a 1 ; :b 1 ."));
            store.build(Mode.RELOAD);
            assertThat(namedSubjects(store)).containsExactly("a.ttl#me", "a.ttl#me");
        }
    }

    @Test
    void anUploadReplacesTheFileThatItCorrectsButNotAnotherOfItsName() {
        String kept = "<#me> :a [ :b 1 ] . ";
        Path original = file("my data.ttl", kept + ":s :first 1 .");
        try (LoadingStore store = create(original)) {
            assertThat(store.build(Mode.UPLOAD, file("store/uploads/1/my_data.ttl", kept + ":s :second 1 .")))
                    .contains("replaces " + original, "Added 1 statement and removed 1");
            assertThat(store.build(Mode.UPLOAD, file("store/uploads/2/my_data.ttl", ":t :other 1 .")))
                    .contains("added beside");
            store.build(Mode.UPLOAD, file("store/uploads/3/my_data.ttl", kept + ":s :third 1 ."));
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "b", "third", "other");
            assertThat(store.build(Mode.RELOAD)).contains("Added 0 statements and removed 0");

            Path bad = file("store/uploads/4/my_data.ttl", kept + ":s :cut");
            assertThatThrownBy(() -> store.build(Mode.UPLOAD, bad))
                    .isInstanceOfSatisfying(
                            BadFileException.class, e -> assertThat(e.file()).isEqualTo(bad));
        }
    }

    @Test
    void aFileTakesOverFromItsUpload() {
        try (LoadingStore store = create(file("first.ttl", ":s :first 1 ."))) {
            store.build(
                    Mode.UPLOAD,
                    file("store/uploads/1/a.ttl", ":s :a 1 ; :old 1 ."),
                    file("store/uploads/1/b.ttl", ":s :b 1 ; :old 2 ."));
            store.build(file("a.ttl", ":s :a 1 ; :new 1 ."), file("b.ttl", ":s :b 1 ; :old 2 ."));
            store.build(file("b.ttl", ":s :b 1 ."));
            store.build(file("other/a.ttl", ":s :a 1 ; :other 1 ."));
            assertThat(store.predicates()).containsExactlyInAnyOrder("first", "a", "new", "b", "other");
        }
    }

    @Test
    void equalStructuresAreCountedAndKeepTheirNodes() {
        String twice = ":s :loan [ :days 7 ] , [ :days 7 ] .";
        Path a = file("a.ttl", twice);
        try (LoadingStore store = create(a)) {
            for (int round = 0; round < 3; round++) {
                write(a, ":s :loan [ :days 7 ] .");
                store.build();
                List<Quad> once = store.data();
                assertThat(once).hasSize(2);
                write(a, twice);
                store.build();
                assertThat(store.data()).hasSize(4).containsAll(once);
            }
        }
    }

    @Test
    void aLongListOfEqualMembersIsMatchedUnlessItsOrderChanges() {
        String zeros = " 0".repeat(500);
        Path a = file("a.ttl", ":s :bits (" + zeros + " 1 0" + zeros + ") .");
        try (LoadingStore store = create(a)) {
            write(a, ":s :a 1 ; :bits (" + zeros + " 1 0" + zeros + ") .");
            assertThat(store.build()).contains("Added 1 statement and removed 0");
            write(a, ":s :a 1 ; :bits (" + zeros + " 0 1" + zeros + ") .");
            assertThat(store.build()).contains("Added 2,005 statements and removed 2,005");
        }
    }

    @Test
    void uploadsMoveWithTheStoreAndOutliveTheirFiles() throws IOException {
        try (LoadingStore store = create(file("a.ttl", ":s :a 1 ."))) {
            store.build(Mode.UPLOAD, file("store/uploads/1/my data.ttl", ":s :first 1 ."));
            store.restoreTo(folder.resolve("restored"));
            Path upload = folder.resolve("restored/uploads/1/my data.ttl");
            assertThat(upload).content().contains(":first");
            assertThat(store.build(Mode.RELOAD)).contains("drop nothing").doesNotContain("missing");

            store.build(Mode.UPLOAD, write(upload, ":s :second 1 ."));
            store.update("CLEAR DEFAULT");
            store.build(Mode.RELOAD);
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "first", "second");
        }
    }

    @Test
    void aReloadSavesWhatItDropsAndKeepsCuration() {
        String curation = "GRAPH <" + Lex.CURATION_GRAPH + "> { :s :decided 1 }";
        Path a = file("a.trig", ":s :a 1 . " + curation);
        try (LoadingStore store = create(a)) {
            store.update("INSERT DATA { :s :b 'mine' . GRAPH :g { :s :c [] } }");
            write(a, ":s :a 1 .");

            assertThat(store.build(Mode.RELOAD))
                    .contains("will drop 2 statements", "1 in the default graph", "\"mine\"", "removed 2");
            assertThat(store.predicates()).containsExactly("a");

            Path saved = Folders.list(folder.resolve("store/rejects")).get(0);
            store.build(saved);
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "b", "c");
            write(a, curation);
            store.build();
            store.forget(a);
            assertThat(store.store()
                            .dataset()
                            .calculateRead(() ->
                                    store.store().dataset().contains(Lex.CURATION_GRAPH, Node.ANY, Node.ANY, Node.ANY)))
                    .isTrue();
        }
    }

    @Test
    void aBadFileIsNamedAndChangesNothing() {
        Path a = file("a.ttl", ":s :a 1 .");
        try (LoadingStore store = create(a)) {
            write(a, ":s :b 1 .");
            Path bad = file("bad.ttl", ":s :c .");
            assertThatThrownBy(() -> store.build(bad))
                    .isInstanceOfSatisfying(
                            BadFileException.class, e -> assertThat(e.file()).isEqualTo(bad));
            assertThat(store.predicates()).containsExactly("a");
            store.build();
            assertThat(store.predicates()).containsExactly("b");
            assertThat(store.records()).hasSize(2);
        }
    }

    @Test
    void aDamagedRecordRemovesNothingAndAReloadMendsIt() throws IOException {
        Path a = file("a.ttl", ":s :a 1 .");
        try (LoadingStore store = create(a)) {
            for (Path record : store.records()) {
                if (record.toString().endsWith(StatementFile.EXTENSION)) {
                    Files.write(record, Arrays.copyOf(Files.readAllBytes(record), 30));
                }
            }
            store.restoreTo(folder.resolve("restored"));
            write(a, ":s :b 1 .");
            assertThatThrownBy(store::build).hasMessageContainingAll("damaged", "--reload");
            assertThat(store.predicates()).containsExactly("a");
            store.build(Mode.RELOAD);
            assertThat(store.predicates()).containsExactly("b");
        }
    }

    @Test
    void filesWithNoRecordGetOneIfTheyAreUnchanged() throws IOException {
        Path same = file("same.ttl", ":s :a [ :b 1 ] ; :deleted 1 .");
        Path edited = file("edited.ttl", ":s :old 1 ; :c [ :d 1 ] .");
        Path forgotten = file("forgotten.ttl", ":s :forgotten [] .");
        Path missing = file("missing.ttl", ":s :missing 1 .");
        try (LoadingStore store = create(same, edited, forgotten, missing)) {
            store.dropRecords();
            store.update("DELETE DATA { :s :deleted 1 }");
            write(edited, ":s :new 1 ; :c [ :d 1 ] .");
            Files.delete(missing);

            assertThat(store.forget(forgotten))
                    .contains("no record of what " + edited + " used to say", "lacks 1 statement of " + same);
            assertThat(store.predicates()).containsExactlyInAnyOrder("a", "b", "old", "new", "c", "d", "missing");
            write(same, ":s :deleted 1 .");
            write(edited, ":s :new 1 .");
            store.build();
            assertThat(store.predicates()).containsExactlyInAnyOrder("old", "new", "missing");

            assertThatThrownBy(() -> store.build(Mode.RELOAD)).hasMessageContaining("--reload needs " + missing);
            store.build(Mode.RELOAD, file("found.ttl", ":s :missing 1 ."));
            assertThat(store.predicates()).containsExactlyInAnyOrder("deleted", "new", "missing");
        }
    }

    @Test
    void theUsersOwnDatasetLosesNothingOfItsOwn() throws IOException {
        ConfiguredDataset own = new ConfiguredDataset(
                folder.resolve("config.ttl"), folder.resolve("db"), folder.resolve("m"), false, SchemaProperties.NONE);
        try (LoadingStore store = new LoadingStore(Store.open(own))) {
            store.update("INSERT DATA { :s :own 01 ; :both [ :inner 1 ] ; :private 1 }");
            Path a = file("a.ttl", ":s :own 1 ; :both [ :inner 1 ] .");
            assertThat(store.build(a)).contains("Added 0", "had 3 statements");
            store.dropRecords();
            store.build(file("b.ttl", ":s :b 1 ; :deleted 1 ."));
            store.update("DELETE DATA { :s :deleted 1 }");

            store.build(Mode.RELOAD);
            assertThat(store.predicates()).containsExactlyInAnyOrder("own", "both", "inner", "private", "b", "deleted");
            store.forget(a, folder.resolve("b.ttl"));
            assertThat(store.predicates()).containsExactlyInAnyOrder("own", "both", "inner", "private");
        }
    }

    private static List<String> namedSubjects(LoadingStore store) {
        return store.data().stream()
                .map(Quad::getSubject)
                .filter(Node::isURI)
                .map(subject -> subject.getURI().replace("https://verbena.invalid/", ""))
                .toList();
    }

    private Path file(String name, String trig) {
        return write(folder.resolve(name), trig);
    }

    private LoadingStore create(Path... rdf) {
        return LoadingStore.create(folder.resolve("store"), rdf);
    }
}
