package org.verbena.training.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.jena.graph.Node;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verbena.store.input.BadLines;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.GuardedDatabase;

class RealOntologiesTest {
    private static final Path FOLDER = Path.of(System.getProperty("verbena.root"), "../shared/data/ontologies");

    @Test
    void eachIsReadWithoutAFaultAndASecondReadingAddsNothing(@TempDir Path folder) {
        assumeTrue(Files.isDirectory(FOLDER), "The real ontologies are not here");
        List<Path> files =
                RdfFiles.filesIn(FOLDER).stream().filter(RdfFiles::hasRdfName).toList();
        assertThat(files).hasSize(35);
        DatasetGraph dataset = GuardedDatabase.guard(DatabaseMgr.connectDatasetGraph(folder.toString()));
        for (Path file : files) {
            dataset.begin(TxnType.WRITE);
            try {
                long first = add(file, 1, dataset);
                assertThat(dataset.contains(Node.ANY, Node.ANY, RDF.Nodes.type, OWL2.Class.asNode()))
                        .as("classes in %s", file)
                        .isTrue();
                assertThat(add(file, 2, dataset)).as("%s", file).isEqualTo(first);
            } finally {
                dataset.abort();
            }
        }
    }

    private static long add(Path file, int reading, DatasetGraph dataset) {
        Addition addition = new Addition(dataset, false);
        RdfFiles.read(file, new UUID(0, reading), addition, BadLines.STOP);
        addition.complete();
        return dataset.stream().count();
    }
}
