package org.verbena.training.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeDigestTest {
    @TempDir
    Path folder;

    @Test
    void followsTheContentOfEveryJar() throws IOException {
        List<Path> jars = List.of(jar("a.jar", "A.class", "a", 0), jar("b.jar", "words.txt", "cat", 0));
        String before = digest(jars);

        jar("b.jar", "words.txt", "dog", 0);

        assertThat(digest(jars)).isNotEqualTo(before);
    }

    @Test
    void followsTheContentOfAClassFolder() throws IOException {
        Path file = Files.createDirectories(folder.resolve("org/example")).resolve("A.class");
        Files.writeString(file, "one");
        String before = digest(List.of(folder));

        Files.writeString(file, "two");

        assertThat(digest(List.of(folder))).isNotEqualTo(before);
    }

    @Test
    void followsTheJarsThatAManifestNames() throws IOException {
        String manifest = "Manifest-Version: 1.0\nClass-Path: main.jar missing.jar a%20library.jar\n\n";
        List<Path> main = List.of(jar("main.jar", "META-INF/MANIFEST.MF", manifest, 0));
        jar("a library.jar", "A.class", "one", 0);
        String before = digest(main);

        jar("a library.jar", "A.class", "two", 0);

        assertThat(digest(main)).isNotEqualTo(before);
    }

    @Test
    void ignoresWhereAndWhenAJarWasPacked() throws IOException {
        assertThat(digest(List.of(jar("a.jar", "A.class", "a", 1_000_000_000_000L))))
                .isEqualTo(digest(List.of(jar("b.jar", "A.class", "a", 1_500_000_000_000L))));
    }

    @Test
    void aNarrowDigestFollowsLibrariesAndTheNamedPackagesAlone() throws IOException {
        List<Path> jars = List.of(
                jar("english.jar", "org/verbena/english/words.txt", "cat", 0),
                jar("cli.jar", "org/verbena/cli/A.class", "one", 0),
                jar("library.jar", "B.class", "one", 0));
        Supplier<String> narrow = () -> CodeDigest.read(jars).ofLibrariesAnd(List.of("english"));
        String wholeBefore = digest(jars);
        String before = narrow.get();

        jar("cli.jar", "org/verbena/cli/A.class", "two", 0);
        assertThat(digest(jars)).isNotEqualTo(wholeBefore);
        assertThat(narrow.get()).isEqualTo(before);

        jar("english.jar", "org/verbena/english/words.txt", "dog", 0);
        String withNewWords = narrow.get();
        jar("library.jar", "B.class", "two", 0);
        assertThat(List.of(before, withNewWords, narrow.get())).doesNotHaveDuplicates();
    }

    private static String digest(List<Path> classPath) {
        return CodeDigest.read(classPath).ofAll();
    }

    private Path jar(String name, String entryName, String content, long time) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            ZipEntry entry = new ZipEntry(entryName);
            entry.setTime(time);
            out.putNextEntry(entry);
            out.write(content.getBytes(UTF_8));
        }
        return jar;
    }
}
