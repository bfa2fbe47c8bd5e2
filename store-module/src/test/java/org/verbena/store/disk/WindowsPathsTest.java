package org.verbena.store.disk;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Folders;
import org.verbena.store.SchemaProperties;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.loading.InputKind;
import org.verbena.store.loading.Recipe;

/** TDB2 needs a real disk, so these try the handling of a store's other files. */
class WindowsPathsTest {
    private static final List<String> NAMES = List.of(
            "format",
            "config.ttl",
            "inputs/0001-35c4a3cb.json",
            "inputs/5f0c-77.rt.gz",
            "models/0001-35c4a3cb/word-vectors.model",
            "uploads/1/my data.ttl");

    @AutoClose
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());

    private final Path store = windows.getPath("C:\\My stores\\store");

    @TempDir
    Path folder;

    @Test
    void aBackupHoldsEveryFileUnderAPortableName() throws IOException {
        List<Path> files = NAMES.stream().map(store::resolve).toList();
        files.forEach(file -> Folders.write(file, file.getFileName().toString()));
        Path archive = folder.resolve("store.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            Backup.pack(store, files, zip);
        }

        Path restored = windows.getPath("C:\\restored");
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactlyElementsOf(NAMES);
            Backup.unpack(zip, restored);
        }
        assertThat(Files.readString(restored.resolve("models\\0001-35c4a3cb\\word-vectors.model")))
                .isEqualTo("word-vectors.model");
        assertThat(filesIn(restored)).hasSameSizeAs(NAMES);
    }

    @Test
    void anEntryThatIsNoFileOfAStoreIsNotRestored() throws IOException {
        Path archive = folder.resolve("store.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (String name : List.of("format", "uploads/../../x", "uploads/1\\..\\..\\..\\x", "uploads/C:x", "/x")) {
                zip.putNextEntry(new ZipEntry(name));
            }
        }
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            Backup.unpack(zip, store);
        }
        assertThat(filesIn(windows.getPath("C:\\"))).containsExactly(store.resolve("format"));
    }

    @Test
    void anUploadIsFoundAfterTheStoreMovesToAnotherSystem() throws IOException {
        List<String> upload = List.of(store.resolve("uploads\\1\\a.ttl").toString());
        Path file = store.resolve("recipe.json");
        new Recipe(Map.of(InputKind.RDF, upload), 1, null, SchemaProperties.NONE, List.of(), null, 0)
                .write(file, store);

        Path copy = Files.copy(file, folder.resolve("recipe.json"));
        assertThat(Recipe.read(copy, folder).files(InputKind.RDF)).containsExactly(folder.resolve("uploads/1/a.ttl"));
    }

    @Test
    void hiddenFoldersOfRdfArePassedOver() {
        Stream.of("sub\\a.ttl", "sub\\.git\\b.ttl", "sub\\.c.ttl")
                .forEach(name -> Folders.write(store.resolve(name), ""));
        assertThat(RdfFiles.filesIn(store)).containsExactly(store.resolve("sub\\a.ttl"));
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }
}
