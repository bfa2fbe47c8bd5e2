package org.verbena.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.store.dataset.UserData;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.model.ModelFile;
import org.verbena.training.corpus.TextFiles;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.Linkage;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.ParallelMining;

class ClusterMiningIT {
    @TempDir
    static Path folder;

    private static Corpus corpus;
    private static MinedCounts local;

    @BeforeAll
    static void mineLocally() throws IOException {
        corpus = Corpus.write(folder);
        DatasetGraph dataset =
                DatabaseMgr.connectDatasetGraph(folder.resolve("tdb2").toString());
        dataset.executeWrite(() -> List.of(corpus.facts(), corpus.names())
                .forEach(file -> RdfFiles.read(file, StreamRDFLib.dataset(dataset))));
        FactIndex facts = dataset.calculateRead(
                () -> new DatasetFacts(new Ontology(new UserData(dataset)), Progress.SILENT).index());
        try (ParallelMining mining = new ParallelMining(facts, 1)) {
            local = mining.mine(sink -> TextFiles.read(corpus.texts(), sink, Progress.SILENT), steps -> {});
        }
    }

    @Test
    void theCorpusNeedsAliasesValuesAndNamesFromIris() {
        assertThat(local.uses().keySet())
                .flatMap(use -> use.linkage().links())
                .map(Linkage.Link::property)
                .map(iri -> iri.replace("http://example.org/", ""))
                .contains("birthPlace", "deathPlace", "teacher", "birthDate", "number");
    }

    @Test
    void twoExecutorsCountWhatOneMachineDoes() throws Exception {
        Path out = folder.resolve("counts.model");
        try (Submission job = mine(out, 2)) {
            assertThat(job.exitCode()).as(job.output()).isZero();
            assertThat(job.output()).contains("(executor 0)", "(executor 1)", "Passed over a file", "damaged.pdf");
        }
        assertEqualsLocal(out);
    }

    @Test
    void aKilledExecutorChangesNothing() throws Exception {
        Path out = folder.resolve("after-kill.model");
        try (Submission job = mine(out, 3)) {
            // By then it holds text, profiles and names that must all be made again.
            job.awaitOutput("Starting job: count at ClusterMining");
            assertThat(job.executors()).hasSize(2);
            job.executors().get(0).destroyForcibly();
            assertThat(job.exitCode()).as(job.output()).isZero();
            assertThat(job.output()).contains("Lost executor");
        }
        assertEqualsLocal(out);
    }

    @Test
    void aFaultOnAnExecutorIsReportedWithItsLine() throws Exception {
        Path broken = Files.writeString(folder.resolve("broken.ttl"), "@prefix : <urn:x:> .\n:a :b .\n");
        Path out = folder.resolve("never.model");
        try (Submission job = new Submission(folder, broken, "--text", corpus.texts(), "--out", out)) {
            assertThat(job.exitCode()).isOne();
            assertThat(job.output()).contains("verbena: " + broken + ", line 2");
        }
        assertThat(out).doesNotExist();
    }

    @Test
    void anotherKindOfFileIsNotOverwritten() throws Exception {
        try (Submission job = mine(corpus.facts(), 2)) {
            assertThat(job.exitCode()).isOne();
            assertThat(job.output()).contains("does not hold counts");
        }
    }

    private static Submission mine(Path out, int partitions) throws IOException {
        return new Submission(
                folder,
                corpus.facts(),
                corpus.names(),
                "--text",
                corpus.texts(),
                "--out",
                out,
                "--partitions",
                partitions);
    }

    private static void assertEqualsLocal(Path out) {
        Path expected = folder.resolve("local.model");
        Map<String, String> manifest = ModelFile.open(out).manifest();
        ModelFile.write(expected, MinedCounts.KIND, manifest, local);
        assertThat(out).hasSameBinaryContentAs(expected);
    }
}
