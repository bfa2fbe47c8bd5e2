package org.verbena.benchmarks;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.verbena.benchmarks.Result.Target;
import org.verbena.store.Progress;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.BulkLoad;

/** {@code verbena describe}, beside Jena's dump of a database that holds just the triples which it stated. */
final class DescribeBenchmark {
    /** Room for the dictionary, the models and the caches, which are all that stays in memory. */
    private static final String SMALL_HEAP = "-Xmx512m";

    private DescribeBenchmark() {}

    static List<Result> measure(Workspace workspace) throws IOException {
        double ours = workspace.processorSeconds(workspace.verbena(SMALL_HEAP, "describe", workspace.store()));
        Path stated = statedTriples(workspace.output(), workspace.file("stated.nt"));
        Path database = workspace.file("stated");
        try (BulkLoad load = BulkLoad.into(database, Progress.SILENT)) {
            RdfFiles.read(stated, load);
            load.commit();
        }
        double dump = workspace.processorSeconds(
                workspace.java("-cp", System.getProperty("java.class.path"), "tdb2.tdbdump", "--loc", database));
        return List.of(new Result(
                "`verbena describe`, 512 MB heap, processor time",
                ours,
                "`tdb2.tdbdump` of the triples that it states",
                dump,
                "s",
                Target.atMost(5)));
    }

    private static Path statedTriples(Path descriptions, Path file) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(descriptions);
                Writer out = Files.newBufferedWriter(file)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                for (JsonElement triple :
                        JsonParser.parseString(line).getAsJsonObject().getAsJsonArray("triples")) {
                    out.write(triple.getAsString() + "\n");
                }
            }
        }
        return file;
    }
}
