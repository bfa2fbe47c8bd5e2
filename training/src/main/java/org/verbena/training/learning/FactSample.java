package org.verbena.training.learning;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.english.phrase.Direction;
import org.verbena.ontology.Ontology;
import org.verbena.training.embedding.EmbeddingData.Entity;
import org.verbena.training.embedding.EmbeddingData.Fact;
import org.verbena.training.mining.FactIndex;
import org.verbena.training.mining.Linkage;
import org.verbena.training.mining.Linkage.Link;

/** A seeded sample of each property's triples. It keeps those with the lowest hashes, so their order does not matter. */
record FactSample(FactIndex facts, Ontology ontology) {
    private static final int SAMPLE_SIZE = 200;

    List<Fact> draw(long seed) {
        Comparator<SampledTriple> lowestFirst = Comparator.comparingLong(SampledTriple::hash)
                .thenComparing(triple -> facts.iri(triple.subject()))
                .thenComparing(triple -> facts.iri(triple.object()));
        Map<String, Queue<SampledTriple>> kept = new TreeMap<>();
        facts.forEachPair((first, second, linkage) -> {
            for (Link link : linkage.links()) {
                int subject = link.direction() == Direction.FORWARD ? first : second;
                int object = link.direction() == Direction.FORWARD ? second : first;
                long pair = (long) facts.iri(subject).hashCode() << 32
                        ^ facts.iri(object).hashCode();
                SampledTriple triple =
                        new SampledTriple(HashCommon.murmurHash3(pair + seed), subject, link, object, linkage);
                Queue<SampledTriple> queue =
                        kept.computeIfAbsent(link.property(), each -> new PriorityQueue<>(lowestFirst.reversed()));
                if (queue.size() < SAMPLE_SIZE || lowestFirst.compare(triple, queue.element()) < 0) {
                    queue.add(triple);
                }
                if (queue.size() > SAMPLE_SIZE) {
                    queue.remove();
                }
            }
        });
        return kept.values().stream()
                .flatMap(queue -> queue.stream().sorted(lowestFirst))
                .map(this::fact)
                .toList();
    }

    private Fact fact(SampledTriple triple) {
        List<Node> others = triple.linkage().links().stream()
                .filter(other -> other.direction() == triple.link().direction() && !other.equals(triple.link()))
                .map(other -> NodeFactory.createURI(other.property()))
                .toList();
        return new Fact(
                entity(triple.subject()),
                NodeFactory.createURI(triple.link().property()),
                entity(triple.object()),
                others);
    }

    private Entity entity(int entity) {
        Node node = facts.isValue(entity)
                ? NodeFactory.createLiteralString(facts.label(entity))
                : NodeFactory.createURI(facts.iri(entity));
        List<String> classes = FactIndex.typesIn(facts.types(entity)).stream()
                .flatMap(type -> ontology.name(NodeFactory.createURI(type)).stream())
                .toList();
        return new Entity(node, facts.label(entity), classes);
    }

    private record SampledTriple(long hash, int subject, Link link, int object, Linkage linkage) {}
}
