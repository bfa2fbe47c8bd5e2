package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Folders;
import org.verbena.store.disk.Store;

/** The packaged product without enough disk or heap, or without the store to itself. */
@Tag("slow")
class ShortageIT {
    @TempDir
    static Path folder;

    private static Path store;
    private static Path more;
    private static StoreState before;

    @BeforeAll
    static void build() {
        store = Library.curatedStore(folder);
        // The packaged product makes its own default vectors on first use, which is not what is to run short.
        Cli.start("build", store, "--full").await().succeeded();
        more = Library.write(folder.resolve("more.ttl"), Library.PREFIXES + ":Emma :editor :Murray .");
        before = StoreState.of(store);
    }

    @Test
    void aFullDiskIsNamedAndCostsNothing() {
        List<Path> files = Folders.list(folder);
        withSmallFiles("build", store, more, "--full").failedWith("disk is full", "Free some space");
        withSmallFiles("build", folder.resolve("new"), more).failedWith("disk is full");
        withSmallFiles("backup", store, folder.resolve("backup.zip")).failedWith("disk is full");
        assertThat(StoreState.of(store)).isEqualTo(before);
        assertThat(Folders.list(folder)).isEqualTo(files);
    }

    @Test
    void tooLittleHeapSaysHowToGiveMore() {
        ProcessBuilder build = Cli.command("build", store, more, "--full");
        build.environment().put("JAVA_OPTS", "-Xmx40m");
        Cli.start(build).await().failedWith("Out of memory", "JAVA_OPTS=-Xmx");
        assertThat(StoreState.of(store)).isEqualTo(before);
    }

    @Test
    void aStoreThatAnotherProcessHoldsIsLeftAlone() {
        try (Store held = Store.open(store)) {
            Cli.start("build", held.folder(), more).await().failedWith("in use by another process", "Stop it");
        }
        assertThat(StoreState.of(store)).isEqualTo(before);
    }

    /** A limit on the size of files makes writes fail as a full disk does, and needs no rights to mount one. */
    private static Cli.Result withSmallFiles(Object... arguments) {
        ProcessBuilder command = Cli.command(arguments);
        command.command().addAll(0, List.of("bash", "-c", "ulimit -f 2048 && exec \"$@\"", "limited"));
        return Cli.start(command).await();
    }
}
