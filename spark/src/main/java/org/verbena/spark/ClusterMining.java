package org.verbena.spark;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.roaringbitmap.RoaringBitmap;
import org.verbena.training.corpus.Document;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.Miner;
import org.verbena.training.mining.ParallelMining;
import org.verbena.training.text.SentenceReader;
import scala.Tuple2;

/**
 * Joins each block of documents to the profiles of the entities that it may name, and mines it with an index of those
 * alone. No machine holds all the facts: the driver sees only a bitmap of names and the finished counts.
 */
final class ClusterMining {
    private static final ThreadLocal<SentenceReader> READER = ThreadLocal.withInitial(SentenceReader::new);

    private final JavaSparkContext spark;
    private final HashPartitioner partitioner;

    ClusterMining(JavaSparkContext spark, int partitions) {
        this.spark = spark;
        this.partitioner = new HashPartitioner(partitions);
    }

    MinedCounts mine(JavaPairRDD<Long, Document[]> blocks, JavaPairRDD<String, KeyedTriple[]> profiles) {
        JavaPairRDD<Long, String> profilesByName = profilesByName(profiles);
        JavaPairRDD<Long, Tuple2<String, KeyedTriple[]>> profilesByBlock = blocksByName(blocks, profilesByName)
                .join(profilesByName, partitioner)
                .values()
                .distinct()
                .mapToPair(Tuple2::swap)
                .join(profiles, partitioner)
                .mapToPair(joined -> new Tuple2<>(
                        joined._2()._1(), new Tuple2<>(joined._1(), joined._2()._2())));
        JavaRDD<MinedCounts> parts = blocks.cogroup(profilesByBlock, partitioner)
                .values()
                .mapPartitions(some -> List.of(mineBlocks(some)).iterator())
                .persist(StorageLevel.DISK_ONLY());
        // Mines every part at once. They are then fetched one by one, in order, so that pruning is repeatable.
        parts.count();
        MinedCounts total = new MinedCounts();
        parts.toLocalIterator().forEachRemaining(part -> total.merge(part).prune(ParallelMining.MAX_ENTRIES));
        return total;
    }

    /** Thousands of profiles may hold the same value or start a name with the same word. One of them is enough. */
    private JavaPairRDD<Long, String> profilesByName(JavaPairRDD<String, KeyedTriple[]> profiles) {
        return profiles.flatMapToPair(profile -> NameKeys.offeredBy(profile._1(), profile._2()).stream()
                        .map(offer -> new Tuple2<>(offer, profile._1()))
                        .iterator())
                .reduceByKey(partitioner, EntityProfiles::least)
                .mapToPair(offer -> new Tuple2<>(offer._1()._1(), offer._2()))
                .partitionBy(partitioner);
    }

    private JavaPairRDD<Long, Long> blocksByName(
            JavaPairRDD<Long, Document[]> blocks, JavaPairRDD<Long, String> names) {
        Broadcast<RoaringBitmap> offered = spark.broadcast(names.keys()
                .treeAggregate(
                        new RoaringBitmap(),
                        (bitmap, key) -> {
                            bitmap.add(Long.hashCode(key));
                            return bitmap;
                        },
                        (one, other) -> RoaringBitmap.or(one, other)));
        return blocks.flatMapToPair(block -> {
            RoaringBitmap bitmap = offered.value();
            return NameKeys.wantedBy(block._2(), READER.get(), key -> bitmap.contains(Long.hashCode(key)))
                    .longStream()
                    .mapToObj(key -> new Tuple2<>(key, block._1()))
                    .iterator();
        });
    }

    private static MinedCounts mineBlocks(
            Iterator<Tuple2<Iterable<Document[]>, Iterable<Tuple2<String, KeyedTriple[]>>>> blocks) {
        Miner miner = new Miner();
        MinedCounts counts = new MinedCounts();
        blocks.forEachRemaining(block -> {
            Map<String, KeyedTriple[]> profiles = new HashMap<>();
            block._2().forEach(profile -> profiles.put(profile._1(), profile._2()));
            FactIndex facts = EntityProfiles.index(profiles);
            for (Document document : block._1().iterator().next()) {
                miner.mine(document, facts, counts);
            }
            counts.prune(ParallelMining.MAX_ENTRIES);
        });
        return counts;
    }
}
