package org.verbena.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFOps;
import org.apache.jena.riot.thrift.ThriftRDF;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.BulkLoad;
import org.verbena.store.tdb.CountingStream;

/** A store as one zip archive. The data is RDF Thrift, which keeps every term exactly, blank nodes included. */
public final class Backup {
    private static final String DATA = "data.rt";

    /** The files that an archive may hold, by portable name. No part of such a name can lead out of the store. */
    private static final Pattern STORE_FILE = Pattern.compile("format|config\\.ttl|inputs/\\w[\\w.-]*"
            + "|models/[\\w-]+/\\w[\\w.-]*|uploads(/(?!\\.\\.?(/|$))[^/\\\\:]+)+");

    private Backup() {}

    static void write(Store store, OutputStream out) {
        store.dataset().executeRead(() -> {
            // Not closed after a fault: an archive without its closing index cannot pass for a whole one.
            ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(CloseShieldOutputStream.wrap(out)));
            zip.setLevel(Deflater.BEST_SPEED);
            try {
                pack(store.folder(), filesOf(store), zip);
                zip.putNextEntry(new ZipEntry(DATA));
                StreamRDF data = ThriftRDF.streamToOutputStream(zip, false);
                StreamRDFOps.datasetToStream(store.dataset(), data);
                zip.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Makes a new store from a backup, or from a dump of the RDF alone, such as Fuseki's. */
    public static void restore(Path archive, Path folder, Progress progress) {
        if (!Files.isRegularFile(archive)) {
            throw new VerbenaException("The archive " + archive + " does not exist.");
        }
        NewStore.create(folder, staged -> {
            try (BulkLoad load = BulkLoad.into(NewStore.databaseIn(staged), progress)) {
                try (Progress.Stage stage = progress.stage("Restoring", Progress.UNKNOWN)) {
                    read(archive, staged, new CountingStream(load, stage));
                }
                load.commit();
            }
            try (Store store = Store.open(staged)) {
                store.dataset().executeRead(() -> store.data().snapshot());
                store.upgradeNotice().ifPresent(progress::note);
            } catch (VerbenaException noModels) {
                progress.note("The archive holds RDF and curation, but no models that this Verbena can use."
                        + " The store needs a build: run 'verbena build " + folder + "'.");
            }
        });
    }

    /** Models that cannot be used are left out. A build makes them again, and nothing can make the data again. */
    private static List<Path> filesOf(Store store) {
        Generations generations = new Generations(store);
        List<Path> files = new ArrayList<>(List.of(store.folder().resolve(Store.FORMAT_FILE), store.configFile()));
        files.addAll(generations.recordedFiles());
        generations
                .currentId()
                .filter(id -> generations.open(id).isPresent())
                .ifPresent(id -> files.addAll(Folders.list(generations.folder(id))));
        return files;
    }

    /** Adds those of a store's files that exist and belong in an archive. */
    static void pack(Path store, List<Path> files, ZipOutputStream zip) throws IOException {
        for (Path file : files) {
            String name = Folders.portableName(store, file);
            if (STORE_FILE.matcher(name).matches() && Files.isRegularFile(file)) {
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(file, zip);
            }
        }
    }

    /** Writes an archive's files, but not its data, into a store's folder. */
    static void unpack(ZipFile zip, Path store) throws IOException {
        for (ZipEntry entry : zip.stream().toList()) {
            if (STORE_FILE.matcher(entry.getName()).matches()) {
                Path file = store.resolve(entry.getName());
                Files.createDirectories(file.resolveSibling(""));
                Files.copy(zip.getInputStream(entry), file);
                Folders.sync(file);
            }
        }
    }

    /** Whether a backup holds models. If not, a store that is restored from it needs a build. */
    public static boolean hasModels(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().startsWith(Store.MODELS + "/"));
        }
    }

    /** Checks that an archive is a whole backup, in a format that this Verbena reads. */
    public static void verify(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            ZipEntry format = zip.getEntry(Store.FORMAT_FILE);
            if (format != null) {
                Store.checkFormat(
                        "The backup " + archive,
                        Store.parseFormat(new String(zip.getInputStream(format).readNBytes(16), UTF_8)));
            }
            if (format == null || zip.getEntry(DATA) == null) {
                throw new VerbenaException(archive + " is not an archive that 'verbena backup' wrote.");
            }
            for (ZipEntry entry : zip.stream().toList()) {
                verify(zip, entry);
            }
        } catch (ZipException | EOFException e) {
            throw new VerbenaException(
                    "The archive " + archive + " is damaged or cut short: " + e.getMessage() + ".", e);
        }
    }

    /** Whether a file is empty or an earlier backup, so that a new backup may take its place. */
    public static boolean isReplaceable(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry(DATA) != null;
        } catch (IOException notZip) {
            return Files.isRegularFile(file) && file.toFile().length() == 0;
        }
    }

    private static void read(Path archive, Path staged, StreamRDF data) {
        try {
            if (isZip(archive)) {
                verify(archive);
                readZip(archive, staged, data);
            } else {
                RdfFiles.read(archive, data);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isZip(Path archive) throws IOException {
        try (InputStream in = Files.newInputStream(archive)) {
            return Arrays.equals(in.readNBytes(2), "PK".getBytes(UTF_8));
        }
    }

    private static void readZip(Path archive, Path staged, StreamRDF data) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            unpack(zip, staged);
            ThriftRDF.inputStreamToStream(new BufferedInputStream(zip.getInputStream(zip.getEntry(DATA))), data);
        }
    }

    private static void verify(ZipFile zip, ZipEntry entry) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            in.transferTo(OutputStream.nullOutputStream());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " has a wrong checksum");
            }
        }
    }
}
