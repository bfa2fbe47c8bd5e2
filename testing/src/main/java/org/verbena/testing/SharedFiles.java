package org.verbena.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public data that is kept outside the project. */
public final class SharedFiles {
    private SharedFiles() {}

    /** Skips the test where the folder is missing. */
    public static Path get(String name) {
        Path folder = Path.of(System.getProperty("verbena.root"), "../shared").normalize();
        assumeTrue(Files.isDirectory(folder), "There is no ../shared folder.");
        return folder.resolve(name);
    }
}
