package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.Folders;

class LauncherIT {
    @TempDir
    Path folder;

    /** Runs in a copy of the launcher's files, with a stand-in for Maven that marks the jar as built. */
    @Test
    void theLauncherBuildsOnlyWhenASourceIsNewerAndWorksThroughALink() throws IOException {
        Path checkout = folder.resolve("a checkout");
        Path lib = Files.createDirectories(checkout.resolve("cli/target/lib"));
        Files.createDirectories(checkout.resolve("cli/src/dist/bin"));
        for (String file : List.of("verbena", "cli/src/dist/bin/verbena")) {
            Files.copy(Cli.ROOT.resolve(file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (Path jar : Folders.list(Cli.ROOT.resolve("cli/target/lib"))) {
            Files.createSymbolicLink(lib.resolve(jar.getFileName()), jar);
        }
        Path jar = Files.move(lib.resolve("verbena-cli.jar"), checkout.resolve("built.jar"));
        Path source = Library.write(checkout.resolve("core/src/main/Any.java"), "");
        Path maven = Library.write(
                folder.resolve("tools/mvn"),
                "#!/bin/sh\ncp " + jar.getFileName() + " cli/target/lib/verbena-cli.jar\n");
        assertThat(maven.toFile().setExecutable(true)).isTrue();
        Path link = Files.createSymbolicLink(folder.resolve("tools/verbena"), Path.of("../a checkout/verbena"));
        ProcessBuilder version = new ProcessBuilder(link.toString(), "--version").directory(folder.toFile());
        version.environment().merge("PATH", maven.getParent().toString(), (path, tools) -> tools + ":" + path);

        Cli.Result first = Cli.start(version).await().succeeded();
        assertThat(first.err()).contains("Building Verbena");
        assertThat(first.out()).matches("Verbena \\d.*\\n");
        assertThat(Cli.start(version).await().succeeded().err()).doesNotContain("Building");
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(Cli.start(version).await().succeeded().err()).contains("Building Verbena");
    }

    @Test
    void theArchiveRunsTheDemoOutsideTheCheckout() {
        Path archive = Folders.list(Cli.ROOT.resolve("cli/target")).stream()
                .filter(file -> file.toString().endsWith(".tar.gz"))
                .findFirst()
                .orElseThrow();
        Cli.start(new ProcessBuilder("tar", "-xzf", archive.toString(), "--strip-components=1")
                        .directory(folder.toFile()))
                .await()
                .succeeded();
        assertThat(folder.resolve("fuseki/verbena-fuseki.jar")).exists();
        ProcessBuilder demo = new ProcessBuilder(
                        folder.resolve("bin/verbena").toString(), "demo", "--port", "0", "--folder", "my demo")
                .directory(folder.toFile());

        assertThat(runReadyQuery(demo).err()).contains("Built");
        assertThat(runReadyQuery(demo).err()).doesNotContain("Built");
    }

    private static Cli.Result runReadyQuery(ProcessBuilder command) {
        try (Cli.Running demo = Cli.start(command)) {
            String query =
                    URLDecoder.decode(demo.awaitOutput("\\?query=(\\S+)\\n").group(1), StandardCharsets.UTF_8);
            String endpoint = demo.awaitOutput("http://\\S+/verbena/sparql").group();
            assertThat(QueryExecHTTP.service(endpoint).query(query).table().rows())
                    .toIterable()
                    .anyMatch(row -> row.get("phrase").getLiteralLexicalForm().equals("die in"));
            return demo.kill();
        }
    }
}
