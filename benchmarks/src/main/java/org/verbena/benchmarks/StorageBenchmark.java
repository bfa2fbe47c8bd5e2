package org.verbena.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.loader.DataLoader;
import org.apache.jena.tdb2.loader.LoaderFactory;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.verbena.benchmarks.Result.Target;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.dataset.UserData;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.tdb.BulkLoad;
import org.verbena.store.tdb.Database;
import org.verbena.store.tdb.TripleScan;

/** What a build saves by writing and reading TDB2's files itself, in seconds of processor time over all threads. */
final class StorageBenchmark {
    private StorageBenchmark() {}

    static List<Result> measure(Workspace workspace) {
        List<Path> rdf = workspace.inputs().rdf();
        Path ours = workspace.file("packed");
        Path jenas = workspace.file("inserted");
        double loading = processorSeconds(() -> load(rdf, ours));
        double jenaLoading = processorSeconds(() -> loadWithJena(rdf, jenas));
        double reading = reading(ours, StorageBenchmark::read);
        double jenaReading = reading(ours, (database, data) -> readWithJena(data));
        List.of(ours, jenas).forEach(Folders::delete);
        return List.of(
                new Result(
                        "Loading the RDF, processor time",
                        loading,
                        "Jena's parallel loader",
                        jenaLoading,
                        "s",
                        Target.NONE),
                new Result(
                        "Reading it for a build, processor time",
                        reading,
                        "TDB2's `find`",
                        jenaReading,
                        "s",
                        Target.NONE));
    }

    private static void load(List<Path> rdf, Path folder) {
        try (BulkLoad load = BulkLoad.into(folder, Progress.SILENT)) {
            parse(rdf, load);
            load.commit();
        }
    }

    private static void loadWithJena(List<Path> rdf, Path folder) {
        DatasetGraph dataset = DatabaseMgr.connectDatasetGraph(folder.toString());
        DataLoader loader = LoaderFactory.parallelLoader(dataset, (format, arguments) -> {});
        loader.startBulk();
        parse(rdf, loader.stream());
        loader.finishBulk();
        TDBInternal.expel(dataset);
    }

    private static void parse(List<Path> rdf, StreamRDF out) {
        rdf.forEach(file -> RdfFiles.read(file, out));
    }

    /** A build takes a checksum of all statements, and then goes through the triples of each predicate. */
    private static void read(Database database, UserData data) {
        LongAdder sum = new LongAdder();
        sum.add(database.fingerprint().hashCode());
        TripleScan scan = new TripleScan(data.dataset(), data.namedGraphs());
        data.predicates().forEach(predicate -> scan.forEach(predicate, triple -> sum.add(triple.hashCode())));
    }

    /** Java's hash codes are too weak for a real checksum, so this flatters the baseline a little. */
    private static void readWithJena(UserData data) {
        LongAdder sum = new LongAdder();
        data.forEach(Node.ANY, Node.ANY, Node.ANY, triple -> sum.add(triple.hashCode()));
        data.predicates()
                .forEach(
                        predicate -> data.forEach(Node.ANY, predicate, Node.ANY, triple -> sum.add(triple.hashCode())));
    }

    /** The database is opened afresh, so that TDB2's caches are as empty as in a build. */
    private static double reading(Path folder, BiConsumer<Database, UserData> work) {
        try (Database database = Database.open(folder)) {
            DatasetGraph dataset = database.dataset();
            return processorSeconds(() -> dataset.executeRead(() -> work.accept(database, new UserData(dataset))));
        }
    }

    private static double processorSeconds(Runnable work) {
        double before = processorSeconds();
        work.run();
        return processorSeconds() - before;
    }

    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }
}
