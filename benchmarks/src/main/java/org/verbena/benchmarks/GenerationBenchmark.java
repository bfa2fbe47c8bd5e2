package org.verbena.benchmarks;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.sparql.exec.QueryExec;
import org.verbena.exploration.Filter;
import org.verbena.exploration.generation.GenerationOptions;
import org.verbena.exploration.generation.QueryGenerator;
import org.verbena.store.dataset.Snapshot;

/** Generated lines a second once warm, beside the rate at which ARQ finds a first answer to the same lines' queries. */
final class GenerationBenchmark {
    private static final int LINES = 300;

    private GenerationBenchmark() {}

    static List<Result> rates(Workspace workspace) throws IOException {
        return workspace.reading(data -> List.of(
                rate("Generating queries", data.snapshot(), false),
                rate("Generating questions", data.snapshot(), true)));
    }

    private static Result rate(String work, Snapshot snapshot, boolean questions) {
        generate(snapshot, 1, questions).forEach(line -> run(snapshot, line));
        double start = processorSeconds();
        List<String> lines = generate(snapshot, 2, questions);
        double generating = processorSeconds() - start;
        lines.forEach(line -> run(snapshot, line));
        double running = processorSeconds() - start - generating;
        return new Result(
                work,
                lines.size() / generating,
                "running each to its first answer",
                lines.size() / running,
                "a processor second",
                Result.Target.NONE);
    }

    /** All the work is on the calling thread. */
    private static double processorSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    private static List<String> generate(Snapshot snapshot, long seed, boolean questions) {
        StringWriter out = new StringWriter();
        GenerationOptions options = new GenerationOptions(LINES, 3, seed, Filter.LEARNED, false, questions);
        Uncheck.get(() -> QueryGenerator.write(snapshot, options, out));
        return out.toString().lines().toList();
    }

    private static boolean run(Snapshot snapshot, String line) {
        String sparql =
                JsonParser.parseString(line).getAsJsonObject().get("sparql").getAsString();
        try (QueryExec execution =
                QueryExec.dataset(snapshot.dataset()).query(sparql).build()) {
            return execution.getQuery().isAskType()
                    ? execution.ask()
                    : execution.select().hasNext();
        }
    }
}
