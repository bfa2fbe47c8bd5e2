package org.verbena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;

/** What we ship names every library in it, and holds the text of a licence for each. */
class LicencesIT {
    private static final Path DROP_IN_JAR = Cli.ROOT.resolve("fuseki-module/target/verbena-fuseki.jar");
    private static final Pattern ENTRY =
            Pattern.compile("(?m)^[\\w.-]+:([\\w.-]+):(\\S+) \\((.*)\\)$((?:\\n +holds .*)*)");

    private record Listed(String jarPrefix, List<String> licences, String holds) {}

    @Test
    void theDistributionListsEachJarAndWhatIsNativeInIt() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (InputStream file = Files.newInputStream(Cli.ROOT.resolve("cli/target/verbena-0.1.0.tar.gz"));
                TarArchiveInputStream tar = new TarArchiveInputStream(new GZIPInputStream(file))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (entry.getName().matches("[^/]+/licenses/.+")) {
                    texts.put(fileName(entry.getName()), new String(tar.readAllBytes(), UTF_8));
                }
            }
        }
        assertThat(texts.get("GPL-3.0.txt")).contains("GNU GENERAL PUBLIC LICENSE", "Version 3");
        List<Listed> listed = listed(texts);

        for (Path jar : libraries()) {
            Listed library = entryFor(jar, listed);
            if (filesIn(jar).stream().anyMatch(name -> name.matches(".*\\.(so|so\\.\\d+|dll|dylib|jnilib)"))) {
                assertThat(library.holds()).as("%s", jar).contains("native");
            }
        }
    }

    @Test
    void theDropInJarListsEachLibraryThatItShades() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (ZipFile zip = new ZipFile(DROP_IN_JAR.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("META-INF/verbena/licenses/.+")) {
                    texts.put(
                            fileName(entry.getName()),
                            new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        List<Listed> listed = listed(texts);
        Set<String> shaded = filesIn(DROP_IN_JAR).stream()
                .filter(name -> !name.startsWith("META-INF/") && !name.endsWith("/packageinfo"))
                .map(name -> name.replace("org/verbena/shaded/guava/", "com/google/common/")
                        .replace("org/verbena/shaded/fastutil/", "it/unimi/dsi/fastutil/")
                        .replace("org/verbena/shaded/jsoup/", "org/jsoup/"))
                .collect(Collectors.toSet());

        Set<Listed> found = new HashSet<>();
        for (Path jar : libraries()) {
            if (!Collections.disjoint(shaded, filesIn(jar))) {
                found.add(entryFor(jar, listed));
            }
        }
        assertThat(listed).containsExactlyInAnyOrderElementsOf(found);
    }

    private static List<Listed> listed(Map<String, String> texts) {
        List<Listed> listed = ENTRY.matcher(texts.get("THIRD-PARTY.txt"))
                .results()
                .map(entry -> new Listed(
                        entry.group(1) + "-" + entry.group(2),
                        List.of(entry.group(3).split(" or ")),
                        entry.group(4)))
                .toList();
        assertThat(listed)
                .isNotEmpty()
                .allSatisfy(library -> assertThat(library.licences())
                        .anyMatch(name -> name.equals("Public Domain") || texts.containsKey(name + ".txt")));
        return listed;
    }

    private static Listed entryFor(Path jar, List<Listed> listed) {
        return listed.stream()
                .filter(library -> jar.getFileName().toString().startsWith(library.jarPrefix()))
                .findFirst()
                .orElseThrow(() -> new AssertionError(jar.getFileName() + " is shipped, but not listed"));
    }

    private static List<Path> libraries() throws IOException {
        try (Stream<Path> jars = Files.list(Cli.ROOT.resolve("cli/target/lib"))) {
            return jars.filter(jar -> !jar.getFileName().toString().startsWith("verbena-"))
                    .toList();
        }
    }

    private static Set<String> filesIn(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .collect(Collectors.toSet());
        }
    }

    private static String fileName(String entry) {
        return entry.substring(entry.lastIndexOf('/') + 1);
    }
}
