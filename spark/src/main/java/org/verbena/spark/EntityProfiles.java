package org.verbena.spark;

import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.verbena.ontology.Ontology;
import org.verbena.store.Progress;
import org.verbena.store.dataset.UserData;
import org.verbena.training.mining.DatasetFacts;
import org.verbena.training.mining.FactIndex;
import scala.Tuple2;

/** Gathers each entity's profile: all that is stated about it, under any of its IRIs. Its key is the least of those. */
final class EntityProfiles {
    private final HashPartitioner partitioner;

    EntityProfiles(int partitions) {
        partitioner = new HashPartitioner(partitions);
    }

    /** The profiles by key. A link's object is the key of a profile too. */
    JavaPairRDD<String, KeyedTriple[]> of(JavaRDD<KeyedTriple> statements) {
        JavaPairRDD<String, String> keys = keysOfAliases(statements);
        JavaRDD<KeyedTriple> links = rekeyed(
                        statements.filter(KeyedTriple::isLink).keyBy(KeyedTriple::object), keys)
                .map(link -> link._2().withObject(link._1()));
        JavaRDD<KeyedTriple> objects = links.map(KeyedTriple::object).distinct().map(KeyedTriple::inAFact);
        JavaRDD<KeyedTriple> all =
                statements.filter(each -> !each.isLink()).union(links).union(objects);
        return rekeyed(all.keyBy(KeyedTriple::subject), keys)
                .groupByKey(partitioner)
                .mapValues(profile -> Streams.of(profile).distinct().toArray(KeyedTriple[]::new))
                .persist(StorageLevel.DISK_ONLY());
    }

    /** Indexes some profiles just as a build indexes a whole dataset, without their links to any other entities. */
    static FactIndex index(Map<String, KeyedTriple[]> profiles) {
        DatasetGraph dataset = DatasetGraphFactory.create();
        profiles.forEach((key, profile) -> {
            for (KeyedTriple statement : profile) {
                boolean leavesTheSet = statement.isLink() && !profiles.containsKey(statement.object());
                dataset.getDefaultGraph().add((leavesTheSet ? KeyedTriple.inAFact(key) : statement).triple());
            }
        });
        return new DatasetFacts(new Ontology(new UserData(dataset)), Progress.SILENT).index();
    }

    private JavaPairRDD<String, KeyedTriple> rekeyed(
            JavaPairRDD<String, KeyedTriple> byIri, JavaPairRDD<String, String> keys) {
        return byIri.leftOuterJoin(keys, partitioner)
                .mapToPair(joined -> new Tuple2<>(
                        joined._2()._2().or(joined._1()), joined._2()._1()));
    }

    /** Finds connected components by label propagation: each IRI takes the least label of its aliases, until none changes. */
    private JavaPairRDD<String, String> keysOfAliases(JavaRDD<KeyedTriple> statements) {
        JavaPairRDD<String, String> neighbours = statements
                .filter(KeyedTriple::isAlias)
                .flatMapToPair(alias -> Stream.of(
                                new Tuple2<>(alias.subject(), alias.object()),
                                new Tuple2<>(alias.object(), alias.subject()),
                                new Tuple2<>(alias.subject(), alias.subject()),
                                new Tuple2<>(alias.object(), alias.object()))
                        .iterator())
                .partitionBy(partitioner);
        JavaPairRDD<String, String> keys = neighbours.reduceByKey(partitioner, EntityProfiles::least);
        long changed;
        do {
            JavaPairRDD<String, String> next =
                    neighbours.join(keys).mapToPair(Tuple2::_2).reduceByKey(partitioner, EntityProfiles::least);
            changed = next.join(keys)
                    .filter(both -> !both._2()._1().equals(both._2()._2()))
                    .count();
            keys = next;
        } while (changed > 0);
        return keys;
    }

    static String least(String one, String other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
