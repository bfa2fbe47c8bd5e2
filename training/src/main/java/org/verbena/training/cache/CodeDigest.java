package org.verbena.training.cache;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Digests of the classes and resources on the class path, since another version of any module, library or bundled data
 * may mine or train differently. They go by names and CRCs, so moving or repacking a jar does not change them. A jar
 * lists its CRCs, so none is unpacked.
 */
public final class CodeDigest {
    private static final String OWN = "org/verbena/";

    private final Set<Path> visited = new HashSet<>();

    /** A digest of each jar or folder that is not Verbena's. */
    private final List<String> libraries = new ArrayList<>();

    /** The name and CRC of each file in Verbena's own jars and folders. */
    private final List<String> ownFiles = new ArrayList<>();

    private CodeDigest() {}

    /** This process's class path, which is read once. */
    public static CodeDigest running() {
        return Running.CODE;
    }

    /** Jars that a manifest's {@code Class-Path} names count too. Like the JVM, it passes over missing entries. */
    static CodeDigest read(List<Path> classPath) {
        CodeDigest code = new CodeDigest();
        classPath.forEach(code::add);
        return code;
    }

    public String ofAll() {
        return digest(ownFiles.stream());
    }

    /** Covers all libraries, but only some of Verbena's packages, named as folders below {@code org/verbena}. */
    String ofLibrariesAnd(List<String> packages) {
        return digest(ownFiles.stream()
                .filter(file -> packages.stream().anyMatch(folder -> file.startsWith(OWN + folder + "/"))));
    }

    private String digest(Stream<String> files) {
        return Digests.of(Stream.concat(libraries.stream(), files).toArray(String[]::new));
    }

    private void add(Path entry) {
        if (!visited.add(entry.toAbsolutePath().normalize())) {
            return;
        }
        try {
            if (Files.isDirectory(entry)) {
                addFolder(entry);
            } else if (Files.isRegularFile(entry)) {
                addJar(entry);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + entry + ": " + e.getMessage(), e);
        }
    }

    private void addFolder(Path folder) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                lines.add(name + " " + FileUtils.checksumCRC32(file.toFile()));
            }
        }
        addFiles(lines.stream());
    }

    private void addJar(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            addFiles(
                    jar.stream().filter(each -> !each.isDirectory()).map(each -> each.getName() + " " + each.getCrc()));
            Manifest manifest = jar.getManifest();
            String further =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String reference : StringUtils.split(StringUtils.defaultString(further))) {
                URI location = file.toUri().resolve(reference);
                if ("file".equals(location.getScheme())) {
                    add(Path.of(location));
                }
            }
        }
    }

    private void addFiles(Stream<String> namesAndCrcs) {
        List<String> files = namesAndCrcs.sorted().toList();
        if (files.stream().anyMatch(file -> file.startsWith(OWN))) {
            ownFiles.addAll(files);
        } else {
            libraries.add(Digests.of(files.toArray(String[]::new)));
        }
    }

    private static final class Running {
        static final CodeDigest CODE =
                read(Stream.of(StringUtils.split(System.getProperty("java.class.path"), File.pathSeparatorChar))
                        .map(Path::of)
                        .toList());
    }
}
