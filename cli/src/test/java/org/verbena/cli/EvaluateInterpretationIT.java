package org.verbena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateInterpretationIT {
    private static final String QUESTIONS = """
            Who is the wife of Pierre Curie?\thttp://dbpedia.org/ontology/spouse
            Whom did Ada Lovelace marry?\thttp://dbpedia.org/ontology/spouse
            Where did Ada Lovelace die?\thttp://dbpedia.org/ontology/deathPlace
            Who was born in London?\thttp://dbpedia.org/ontology/birthPlace
            """;

    @TempDir
    static Path folder;

    private static Path store;

    @BeforeAll
    static void copyStore() {
        store = DemoStore.copyTo(folder.resolve("store"));
    }

    @Test
    void scoresTheBundledModelAndRefitsIt() throws IOException {
        Path gold = Files.writeString(folder.resolve("gold.tsv"), QUESTIONS);
        Cli.Result scored = Cli.run("evaluate", "interpretation", store, gold);
        assertThat(scored.out().lines().filter(line -> line.startsWith("gold.tsv")))
                .singleElement()
                .asString()
                .contains("1.00 (")
                .doesNotContain("0.");

        Path model = folder.resolve("model.properties");
        Cli.run("evaluate", "interpretation", store, gold, "--write", model).succeeded();
        assertThat(model).content().containsPattern("name_said += +\\d").contains("calibration.slope");
    }

    @Test
    void namesTheLineThatLacksItsProperties() throws IOException {
        Path gold = Files.writeString(folder.resolve("bad.tsv"), QUESTIONS + "Who?\n");
        Cli.Result result = Cli.run("evaluate", "interpretation", store, gold);
        assertThat(result.exit()).isNotZero();
        assertThat(result.err()).contains("bad.tsv", "5", "IRIs of its properties");
    }
}
