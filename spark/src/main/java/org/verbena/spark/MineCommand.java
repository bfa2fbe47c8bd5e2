package org.verbena.spark;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.verbena.store.SchemaProperties;
import org.verbena.store.VerbenaException;
import org.verbena.store.input.RdfFiles;
import org.verbena.store.model.ModelFile;
import org.verbena.training.corpus.TextFiles;
import org.verbena.training.mining.MinedCounts;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What spark-submit runs. */
@Command(
        name = "spark-submit verbena-spark.jar",
        sortOptions = false,
        description = {
            "Mine text on a Spark cluster, and write the counts that 'verbena build --counts' takes.",
            "Every machine must see the inputs at the same paths."
        })
public final class MineCommand implements Callable<Integer> {
    private static final int PARTITIONS_PER_CORE = 4;

    @Parameters(arity = "1..*", paramLabel = "RDF", description = "The store's RDF files, or folders of them.")
    private List<Path> rdf = new ArrayList<>();

    @Option(names = "--text", required = true, paramLabel = "FILE", description = "Text to mine; a file or a folder.")
    private List<Path> texts = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where the driver writes the counts.")
    private Path out;

    @Option(names = "--partitions", paramLabel = "N", description = "By default, four for each of the cluster's cores.")
    private int partitions;

    @Option(names = "--type-property", paramLabel = "IRI", description = "The data's 'instance of', as for a build.")
    private @Nullable String typeProperty;

    @Option(names = "--strict", description = "Stop at a bad line of RDF instead of skipping it.")
    private boolean strict;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new MineCommand())
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    Throwable mendable = ExceptionUtils.throwableOfType(fault, VerbenaException.class);
                    if (mendable == null && !(fault instanceof UncheckedIOException)) {
                        throw fault;
                    }
                    command.getErr().println("verbena: " + (mendable == null ? fault : mendable).getMessage());
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() {
        List<String> rdfFiles = located(rdf.stream().flatMap(MineCommand::rdfFiles));
        List<String> textFiles = located(texts.stream().flatMap(text -> TextFiles.list(text).stream()));
        List<String> namedFiles = located(texts.stream().filter(text -> !Files.isDirectory(text)));
        checkOutput();
        SchemaProperties named = new SchemaProperties(typeProperty, null);
        SparkConf settings = Serialization.configure(new SparkConf().setIfMissing("spark.app.name", "Verbena mining"));
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            int parts = partitions > 0 ? partitions : PARTITIONS_PER_CORE * spark.defaultParallelism();
            ClusterInputs inputs = new ClusterInputs(spark, parts);
            MinedCounts counts = new ClusterMining(spark, parts)
                    .mine(
                            inputs.blocks(textFiles, namedFiles),
                            new EntityProfiles(parts).of(StandardForm.of(inputs.statements(rdfFiles, strict), named)));
            ModelFile.write(out, MinedCounts.KIND, Map.of("language", "en"), counts);
            inputs.notes().forEach(System.err::println);
            System.err.printf(Locale.ROOT, "Mined %,d sentences into %s.%n", counts.sentences(), out);
        }
        return 0;
    }

    /** Checks this first, so that a mistake does not show only after hours of work. */
    private void checkOutput() {
        Path folder = out.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(out) || !Files.isWritable(folder)) {
            throw new VerbenaException("Cannot write " + out + ". Name a file in a folder that exists.");
        }
        if (Files.exists(out)) {
            try {
                ModelFile.open(out).read(MinedCounts.KIND);
            } catch (VerbenaException e) {
                throw new VerbenaException(out + " exists and does not hold counts, so it is not replaced.", e);
            }
        }
    }

    private static Stream<Path> rdfFiles(Path fileOrFolder) {
        if (!Files.isDirectory(fileOrFolder)) {
            return Stream.of(fileOrFolder);
        }
        List<Path> files = RdfFiles.filesIn(fileOrFolder).stream()
                .filter(RdfFiles::hasRdfName)
                .toList();
        if (files.isEmpty()) {
            throw new VerbenaException("The folder " + fileOrFolder + " holds no RDF files.");
        }
        return files.stream();
    }

    private static List<String> located(Stream<Path> files) {
        return files.map(file -> {
                    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                        throw new VerbenaException(file + " does not exist. Inputs are paths on a shared file system.");
                    }
                    return file.toAbsolutePath().normalize().toString();
                })
                .distinct()
                .toList();
    }
}
