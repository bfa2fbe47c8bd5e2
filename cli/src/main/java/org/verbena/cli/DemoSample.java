package org.verbena.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The small, model-written sample that the demo is built from. */
public final class DemoSample {
    private static final List<String> FILES = List.of("ontology.ttl", "facts.ttl", "abstracts.ttl");

    private DemoSample() {}

    /** Writes the sample's RDF files into a folder, and returns them. */
    public static List<Path> writeTo(Path folder) {
        try {
            Files.createDirectories(folder);
            List<Path> written = new ArrayList<>();
            for (String name : FILES) {
                written.add(Files.write(folder.resolve(name), IOUtils.resourceToByteArray("/demo/" + name)));
            }
            return written;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
