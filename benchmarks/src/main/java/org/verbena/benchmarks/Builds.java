package org.verbena.benchmarks;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.verbena.benchmarks.Result.Target;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.training.corpus.TextFiles;
import org.verbena.training.evaluation.LexiconReport;
import org.verbena.training.evaluation.RankedLexicon;
import org.verbena.training.evaluation.Score;
import org.verbena.training.mining.DatasetFacts;

/** Whole runs of {@code verbena build}, each in a process of its own. */
final class Builds {
    private static final int GROWTH = 10;
    private static final double F1_TOLERANCE = 0.01;

    private Builds() {}

    static List<Result> whole(Workspace workspace) throws IOException {
        double ours = workspace.buildSeconds();
        double loader = workspace.seconds(workspace.java(
                "-cp",
                System.getProperty("java.class.path"),
                "tdb2.tdbloader",
                "--quiet",
                "--loc",
                workspace.file("loaded"),
                workspace.inputs().rdf()));
        return List.of(new Result("Whole build, 4 GB heap", ours, "`tdb2.tdbloader`", loader, "s", Target.atMost(3)));
    }

    static List<Result> rebuild(Workspace workspace) throws IOException {
        Path store = workspace.store();
        double ours = workspace.build(Workspace.HEAP, store, "--text", onePercentMoreText(workspace));
        double ourF1 = f1(workspace);
        double full = workspace.build(Workspace.HEAP, store, "--full");
        double fullF1 = f1(workspace);
        Target close = new Target("within .01", 1 - F1_TOLERANCE / fullF1, 1 + F1_TOLERANCE / fullF1);
        return List.of(
                new Result("Rebuild with 1% more text", ours, "`--full`", full, "s", Target.atMost(0.2)),
                new Result("Its lexicon", ourF1, "`--full`", fullF1, "F1", close));
    }

    static List<Result> growth(Workspace workspace) throws IOException {
        List<Path> copies =
                workspace.reading(data -> new RenamedCopies(Ontology.of(data.snapshot())).write(GROWTH - 1, workspace));
        double ours = workspace.build(
                "-Xmx8g", workspace.file("grown"), workspace.inputs().rdf(), copies);
        return List.of(new Result(
                "Build of ten renamed copies, 8 GB heap",
                ours,
                "one copy",
                workspace.buildSeconds(),
                "s",
                Target.atMost(12)));
    }

    private static Path onePercentMoreText(Workspace workspace) throws IOException {
        AtomicLong room = workspace.reading(data -> {
            AtomicLong characters = new AtomicLong();
            new DatasetFacts(Ontology.of(data.snapshot()), Progress.SILENT)
                    .documents(document -> characters.addAndGet(document.text().length()));
            return new AtomicLong(characters.get() / 100);
        });
        List<String> lines = new ArrayList<>();
        Gson gson = new Gson();
        TextFiles.read(
                workspace.inputs().text(),
                document -> {
                    if (room.getAndAdd(-document.text().length()) > 0) {
                        lines.add(gson.toJson(Map.of("title", document.title(), "text", document.text())));
                    }
                },
                Progress.SILENT);
        return Files.write(workspace.file("more.jsonl"), lines);
    }

    private static double f1(Workspace workspace) throws IOException {
        RankedLexicon gold = RankedLexicon.read(workspace.inputs().gold());
        return workspace.reading(data -> {
            LexiconReport report = new LexiconReport(Lexicon.of(data.snapshot()), gold, System.err);
            return Score.of(gold, report.found(PhraseRequest.DEFAULT)).f1();
        });
    }
}
