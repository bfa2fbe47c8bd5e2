package org.verbena.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.cli.Cli;
import org.verbena.cli.DemoStore;
import org.verbena.cli.server.ServerOptions.Permission;

/**
 * Runs the examples of the README and the manual on the demo. A SELECT must give a row, unless a comment such as "# On
 * the DBpedia slice" says that it is meant for other data.
 */
class ManualIT {
    private static final String ADDRESS = "http://localhost:3030/";
    private static final Pattern UPDATE = Pattern.compile("(?m)^\\s*(INSERT|DELETE)\\b");
    private static final Pattern GRAPH_OR_ASK = Pattern.compile("(?m)^\\s*(CONSTRUCT|DESCRIBE|ASK)\\b");
    private static final Pattern FOR_OTHER_DATA = Pattern.compile("(?m)^\\s*# On ");

    @TempDir
    static Path folder;

    private static ServedStore queried;
    private static ServedStore updated;

    @BeforeAll
    static void serve() {
        queried = ServedStore.at(DemoStore.copyTo(folder.resolve("queried")));
        updated = ServedStore.at(DemoStore.copyTo(folder.resolve("updated")), Permission.UPDATE);
    }

    @AfterAll
    static void stop() {
        queried.close();
        updated.close();
    }

    @TestFactory
    List<DynamicTest> everyQuery() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> top = Files.list(Cli.ROOT);
                Stream<Path> docs = Files.list(Cli.ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(top, docs)
                    .sorted()
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                List<String> queries = blocks(page, "sparql");
                for (String query : queries) {
                    tests.add(dynamicTest(page.getFileName() + " " + (queries.indexOf(query) + 1), () -> run(query)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void curl() throws IOException {
        String script = blocks(Cli.ROOT.resolve("docs/sparql.md"), "sh").get(0);

        assertThat(output("sh", "-c", script)).contains("die in,");
    }

    @Test
    void plainJena() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Phrases.java"),
                blocks(Cli.ROOT.resolve("docs/fuseki.md"), "java").get(0));
        Path store = DemoStore.copyTo(folder.resolve("plain"));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");

        assertThat(output(java, "-cp", System.getProperty("java.class.path"), source, store))
                .contains("\"die in\"@en");
    }

    private static void run(String text) {
        if (UPDATE.matcher(text).find()) {
            assertSucceeded(Sparql.send(updated.withPassword(Sparql.update(updated.uri("verbena/update"), text))));
        } else if (GRAPH_OR_ASK.matcher(text).find()
                || FOR_OTHER_DATA.matcher(text).find()) {
            assertSucceeded(Sparql.send(Sparql.query(queried.endpoint(), text)));
        } else if (text.contains("SERVICE <" + queried.server().address())) {
            assertThat(Sparql.rows(DatasetGraphFactory.createTxnMem(), text))
                    .as(text)
                    .isNotEmpty();
        } else {
            assertThat(Sparql.rows(queried.endpoint(), text)).as(text).isNotEmpty();
        }
    }

    private static void assertSucceeded(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    }

    private static String output(Object... command) {
        return Cli.start(new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList()))
                .await()
                .succeeded()
                .out();
    }

    /** A page's code blocks in one language, with the address of this test's server. */
    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1)
                        .replace(ADDRESS, queried.server().address().toString()))
                .toList();
    }
}
