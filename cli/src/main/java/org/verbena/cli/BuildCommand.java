package org.verbena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Progress;
import org.verbena.store.SchemaProperties;
import org.verbena.store.disk.ConfiguredDataset;
import org.verbena.store.loading.InputKind;
import org.verbena.store.loading.InputRequest;
import org.verbena.store.loading.InputRequest.Mode;
import org.verbena.training.build.Build;
import org.verbena.training.build.BuildRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "build",
        sortOptions = false,
        customSynopsis = {
            "verbena build STORE [RDF...] [OPTIONS]",
            "   or: verbena build --config FILE [RDF...] [OPTIONS]"
        },
        description = {
            "Load RDF into a store, learn its words and publish its lexicon.",
            "The store records its inputs, seed and base, and a later build applies what has changed in them."
        })
final class BuildCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "STORE RDF",
            description = "The store's folder, then RDF or OWL files, or folders of them.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--text",
            paramLabel = "FILE",
            description = "Text to learn from: plain, HTML, Markdown, PDF, Word (.docx), wikiextractor or JSON Lines;"
                    + " a file or a folder. An unreadable file in a folder is named and passed over.")
    private List<Path> texts = new ArrayList<>();

    @Option(names = "--counts", paramLabel = "FILE", description = "Counts mined on a cluster, in place of their text.")
    private List<Path> counts = new ArrayList<>();

    @Option(
            names = "--vectors",
            paramLabel = "FILE",
            description = "GloVe, word2vec or fastText vectors to start from.")
    private @Nullable Path vectors;

    @Option(names = "--paraphrases", paramLabel = "FILE", description = "Paraphrase pairs, as PPDB or in two columns.")
    private List<Path> paraphrases = new ArrayList<>();

    @Option(
            names = "--compatibility",
            paramLabel = "FILE",
            description = "A further ontology, or labelled pairs, to learn compatibility from.")
    private List<Path> compatibility = new ArrayList<>();

    @Option(
            names = "--forget",
            paramLabel = "FILE",
            description = "Drop a recorded input, and the statements that only it has.")
    private List<Path> forget = new ArrayList<>();

    @Option(
            names = "--reload",
            description = "Make the data equal the recorded RDF files again, undoing SPARQL Updates. Curation stays.")
    private boolean reload;

    @Option(names = "--seed", paramLabel = "N", description = "The random seed; at first 1.")
    private @Nullable Long seed;

    @Option(names = "--base", paramLabel = "IRI", description = "The start of the lexicon's IRIs.")
    private @Nullable String base;

    @Option(
            names = "--type-property",
            paramLabel = "IRI",
            description = "The data's 'instance of', such as a Wikibase's that has another label.")
    private @Nullable String typeProperty;

    @Option(names = "--subclass-property", paramLabel = "IRI", description = "Likewise its 'subclass of'.")
    private @Nullable String subclassProperty;

    @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--full", description = "Learn everything afresh, reusing nothing from earlier builds.")
    private boolean full;

    @Option(names = "--strict", description = "Stop at a bad line of RDF instead of skipping it.")
    private boolean strict;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "Work on the lex:Dataset of an assembler file, in place of a store.")
    private @Nullable Path config;

    @Option(
            names = "--dataset",
            paramLabel = "NAME",
            description = "Which one, if that file has several: 'books' for <#books>.")
    private @Nullable String dataset;

    @Override
    public void run() {
        require(threads >= 1, "--threads must be at least 1.");
        if (config != null) {
            ConfiguredDataset configured = ConfiguredDataset.read(config, dataset);
            summarised(config, progress -> Build.run(configured, request(paths, configured.schema()), progress));
            return;
        }
        require(!paths.isEmpty(), "Name a STORE, or give --config.");
        require(dataset == null, "--dataset goes with --config.");
        Path store = paths.get(0);
        summarised(
                store,
                progress -> Build.run(store, request(paths.subList(1, paths.size()), SchemaProperties.NONE), progress));
    }

    /** Runs a build with progress bars, and closes with its summary if it succeeds. */
    static void summarised(Path target, Consumer<Progress> build) {
        long start = System.nanoTime();
        ConsoleProgress progress = new ConsoleProgress();
        build.accept(progress);
        System.err.printf(Locale.ROOT, "Built %s in %.0f s.%n", target, (System.nanoTime() - start) / 1e9);
        progress.close();
    }

    private BuildRequest request(List<Path> rdf, SchemaProperties configured) {
        Map<InputKind, List<Path>> inputs = Map.of(
                InputKind.RDF, rdf,
                InputKind.TEXT, texts,
                InputKind.COUNTS, counts,
                InputKind.VECTORS, vectors == null ? List.of() : List.of(vectors),
                InputKind.PARAPHRASES, paraphrases,
                InputKind.COMPATIBILITY, compatibility);
        Mode mode = reload ? Mode.RELOAD : Mode.DIFFERENCE;
        SchemaProperties schema = new SchemaProperties(typeProperty, subclassProperty).or(configured);
        return new BuildRequest(new InputRequest(inputs, forget, seed, base, schema, mode, strict), threads, full);
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
