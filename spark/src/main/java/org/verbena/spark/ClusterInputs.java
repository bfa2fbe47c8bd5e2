package org.verbena.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.sparql.core.Quad;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.verbena.store.dataset.UserData;
import org.verbena.store.input.BadLines;
import org.verbena.store.input.RdfFiles;
import org.verbena.training.corpus.Document;
import org.verbena.training.corpus.TextFiles;
import scala.Tuple2;

/** Reads files on the executors, with the readers that a build uses. */
final class ClusterInputs {
    /** Documents fetch their facts a block at a time, so that a common name is fetched once for many. */
    private static final int BLOCK_CHARACTERS = 1 << 21;

    private static final int QUEUED_STATEMENTS = 10_000;

    private final JavaSparkContext spark;
    private final int partitions;
    private final LongAccumulator badLines;
    private final LongAccumulator foreignTexts;
    private final CollectionAccumulator<String> passedOver;

    ClusterInputs(JavaSparkContext spark, int partitions) {
        this.spark = spark;
        this.partitions = partitions;
        this.badLines = spark.sc().longAccumulator("Bad lines of RDF that were skipped");
        this.foreignTexts = spark.sc().longAccumulator("Texts that are not in English and were left out");
        this.passedOver = spark.sc().collectionAccumulator();
    }

    JavaRDD<KeyedTriple> statements(List<String> files, boolean strict) {
        LongAccumulator skipped = badLines;
        return spark.parallelize(files, files.size())
                .flatMap(file -> PullIterator.<KeyedTriple>from(
                        QUEUED_STATEMENTS,
                        sink -> readRdf(
                                file, strict ? BadLines.STOP : (path, number, line, why) -> skipped.add(1), sink)))
                .persist(StorageLevel.DISK_ONLY());
    }

    /**
     * Numbered blocks of documents, spread over the cluster even if they come from one file.
     *
     * @param named the files that the user named. A fault in one is an error; any other is passed over.
     */
    JavaPairRDD<Long, Document[]> blocks(List<String> files, List<String> named) {
        LongAccumulator foreign = foreignTexts;
        CollectionAccumulator<String> notes = passedOver;
        Set<String> required = new HashSet<>(named);
        return spark.parallelize(files, Math.min(files.size(), partitions))
                .mapPartitions(some ->
                        PullIterator.<Document[]>from(1, sink -> readBlocks(some, required, foreign, notes, sink)))
                .zipWithUniqueId()
                .mapToPair(Tuple2::swap)
                .partitionBy(new HashPartitioner(partitions));
    }

    /** What was left out. A task that Spark had to run again counts twice. */
    List<String> notes() {
        Stream<String> counts = Stream.of(badLines, foreignTexts)
                .filter(count -> count.sum() > 0)
                .map(count -> String.format(Locale.ROOT, "%s: %,d", count.name().get(), count.sum()));
        return Stream.concat(passedOver.value().stream().distinct().sorted(), counts)
                .toList();
    }

    private static void readRdf(String file, BadLines badLines, Consumer<KeyedTriple> sink) {
        StreamRDFBase statements = new StreamRDFBase() {
            @Override
            public void triple(Triple triple) {
                KeyedTriple.of(triple).ifPresent(sink);
            }

            @Override
            public void quad(Quad quad) {
                if (UserData.isUsersGraph(quad.getGraph())) {
                    triple(quad.asTriple());
                }
            }
        };
        RdfFiles.read(Path.of(file), RdfFiles.base(file), new UUID(0, 0), statements, badLines);
    }

    private static void readBlocks(
            Iterator<String> files,
            Set<String> required,
            LongAccumulator foreign,
            CollectionAccumulator<String> notes,
            Consumer<Document[]> sink) {
        Block block = new Block(sink);
        files.forEachRemaining(name -> {
            Path file = Path.of(name);
            foreign.add(
                    required.contains(name)
                            ? TextFiles.readFile(file, block::add)
                            : TextFiles.readOrPassOver(file, block::add, notes::add));
        });
        block.flush();
    }

    private static final class Block {
        private final Consumer<Document[]> sink;
        private final List<Document> documents = new ArrayList<>();
        private long characters;

        Block(Consumer<Document[]> sink) {
            this.sink = sink;
        }

        void add(Document document) {
            documents.add(document);
            characters += document.text().length();
            if (characters >= BLOCK_CHARACTERS) {
                flush();
            }
        }

        void flush() {
            sink.accept(documents.toArray(Document[]::new));
            documents.clear();
            characters = 0;
        }
    }
}
