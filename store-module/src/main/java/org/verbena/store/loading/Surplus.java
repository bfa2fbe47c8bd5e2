package org.verbena.store.loading;

import static org.verbena.store.loading.SummaryText.count;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.verbena.store.Folders;
import org.verbena.store.Progress;
import org.verbena.store.dataset.UserData;

/** The user's statements that no file has, which a reload drops. */
final class Surplus {
    private static final int LONGEST_EXAMPLE = 200;

    private final Map<String, Long> byGraph = new TreeMap<>();
    private final List<String> examples = new ArrayList<>();

    private Surplus() {}

    /** Finds them, saves them as N-Quads, and says at once that they will be dropped. */
    static StatementFile announce(
            DatasetGraph dataset,
            Collection<StatementFile> versions,
            Path recordsFolder,
            Path saved,
            Progress progress) {
        StatementSet stated = new StatementSet();
        versions.forEach(version -> version.forEach(stated::add));
        Surplus surplus = new Surplus();
        StatementFile statements = StatementFile.write(
                recordsFolder,
                out -> dataset.find().forEachRemaining(quad -> {
                    if (UserData.isUsersGraph(quad.getGraph()) && !stated.contains(quad)) {
                        surplus.tally(quad);
                        out.accept(quad);
                    }
                }));
        if (surplus.byGraph.isEmpty()) {
            progress.announce("--reload will drop nothing: the recorded files have every statement of the store.");
        } else {
            save(statements, saved);
            progress.announce(surplus.describe(saved));
        }
        return statements;
    }

    private void tally(Quad quad) {
        byGraph.merge(quad.isDefaultGraph() ? "the default graph" : NodeFmtLib.strNT(quad.getGraph()), 1L, Long::sum);
        if (examples.size() < SummaryText.MOST_LISTED) {
            String text = NodeFmtLib.strNodesNT(quad.getSubject(), quad.getPredicate(), quad.getObject());
            examples.add(StringUtils.abbreviate(text.replaceAll("\\p{C}", " "), LONGEST_EXAMPLE));
        }
    }

    private String describe(Path saved) {
        long total = byGraph.values().stream().mapToLong(Long::longValue).sum();
        List<String> graphs = byGraph.entrySet().stream()
                .map(graph -> graph.getValue() + " in " + graph.getKey())
                .toList();
        return "--reload will drop %s that no recorded file has (%s), such as:%n%s%nAll are saved in %s."
                        .formatted(
                                count(total, "statement"),
                                SummaryText.some(graphs),
                                examples.stream().map(line -> "  " + line).collect(Collectors.joining("\n")),
                                saved)
                + " Curation is kept. Stop the build before it publishes, and nothing changes.";
    }

    private static void save(StatementFile statements, Path file) {
        try {
            PathUtils.createParentDirectories(file);
            try (OutputStream out = Files.newOutputStream(file)) {
                StreamRDF nquads = StreamRDFWriter.getWriterStream(out, RDFFormat.NQUADS);
                nquads.start();
                statements.forEach(nquads::quad);
                nquads.finish();
            }
            Folders.sync(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
