package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.server.Server;
import org.verbena.cli.server.ServerOptions;
import org.verbena.store.disk.Store;

class BackupCommandIT {
    @TempDir
    Path folder;

    private Path store;
    private Path archive;
    private Path restored;

    @BeforeEach
    void build() {
        store = Library.curatedStore(folder);
        archive = folder.resolve("backups/store.zip");
        restored = folder.resolve("restored");
    }

    @Test
    void aServedStoreIsBackedUpRestoredMovedAndRebuilt() throws IOException {
        StoreState before = StoreState.of(store);
        try (Store open = Store.open(store);
                Server server = Server.start(open, ServerOptions.onPort(0))) {
            Cli.run("backup", store, archive).succeeded();
            Cli.run("build", store).failedWith("in use");
            Cli.run("serve", store).failedWith(server.address().toString());
        }
        Cli.run("restore", archive, restored).succeeded();
        Path moved = Files.move(restored, folder.resolve("moved elsewhere"));

        assertThat(StoreState.of(moved)).isEqualTo(before);
        assertThat(Library.lexicalise(moved).succeeded().out()).contains(Library.CURATED);
        assertThat(Cli.run("build", moved).succeeded().err()).contains("already loaded");
        assertThat(StoreState.of(moved).data()).isEqualTo(before.data());
    }

    @Test
    void rdfAloneNeedsABuildAndKeepsItsCuration() throws IOException {
        StoreState before = StoreState.of(store);
        Path dump = folder.resolve("backup.nq.gz");
        try (Store open = Store.open(store);
                OutputStream out = new GZIPOutputStream(Files.newOutputStream(dump))) {
            open.dataset().executeRead(() -> RDFDataMgr.write(out, open.dataset(), Lang.NQUADS));
        }

        assertThat(Cli.run("restore", dump, restored).succeeded().err()).contains("needs a build");
        Library.lexicalise(restored).failedWith("verbena build");
        Cli.run("build", restored, folder.resolve("library.ttl")).succeeded();

        assertThat(StoreState.of(restored).curation()).isEqualTo(before.curation());
        assertThat(StoreState.of(restored).data()).hasSameSizeAs(before.data());
        assertThat(Library.lexicalise(restored).succeeded().out()).contains(Library.CURATED);
    }

    @Test
    void aDamagedModelDoesNotBlockABackupOfTheData() {
        StoreState before = StoreState.of(store);
        Library.write(store.resolve("models").resolve(before.generation()).resolve("phrases.model"), "overwritten");

        assertThat(Cli.run("backup", store, archive).succeeded().err()).contains("models are missing or damaged");
        assertThat(Cli.run("restore", archive, restored).succeeded().err()).contains("needs a build");
        Cli.run("build", restored).succeeded();

        assertThat(StoreState.of(restored).data()).isEqualTo(before.data());
        assertThat(StoreState.of(restored).curation()).isEqualTo(before.curation());
    }

    @Test
    void nothingIsOverwrittenAndNoDamagedArchiveIsRestored() throws IOException {
        Cli.run("backup", store, archive).succeeded();
        Cli.run("backup", store, archive).succeeded();
        Cli.run("backup", store, folder.resolve("library.ttl")).failedWith("is not a backup");
        Cli.run("backup", restored, archive).failedWith("There is no store");
        Cli.run("restore", archive, store).failedWith("already");

        byte[] bytes = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(bytes, bytes.length / 2));
        Cli.run("restore", archive, restored).failedWith("damaged or cut short");
        bytes[bytes.length / 2] ^= 1;
        Files.write(archive, bytes);
        Cli.run("restore", archive, restored).failedWith("damaged or cut short");
        assertThat(restored).doesNotExist();
    }
}
