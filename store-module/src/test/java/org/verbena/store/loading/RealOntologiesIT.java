package org.verbena.store.loading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.junit.jupiter.api.Test;
import org.verbena.store.input.BadLines;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.loading.StatementSet.Hash;
import org.verbena.testing.SharedFiles;

class RealOntologiesIT {
    @Test
    void eachIsReadWithoutAFaultAndItsBlankStructuresAreKnownAgainInAnyOrder() {
        List<Path> files = RdfFiles.filesIn(SharedFiles.get("data/ontologies")).stream()
                .filter(RdfFiles::hasRdfName)
                .toList();
        assertThat(files).hasSize(35);
        for (Path file : files) {
            assertThat(signatures(file, 2)).as("%s", file).isEqualTo(signatures(file, 1));
        }
    }

    private static List<String> signatures(Path file, int reading) {
        List<Quad> quads = new ArrayList<>();
        RdfFiles.read(
                file,
                RdfFiles.base(file.toString()),
                new UUID(0, reading),
                StatementFile.asQuads(quads::add),
                BadLines.STOP);
        assertThat(quads).as("%s", file).anyMatch(quad -> quad.getObject().equals(OWL2.Class.asNode()));
        quads.removeIf(quad -> !BlankStructure.hasBlankNode(quad));
        Collections.shuffle(quads, new Random(reading));
        return BlankStructure.allIn(quads).stream()
                .map(BlankStructure::signature)
                .map(Hash::toString)
                .sorted()
                .toList();
    }
}
