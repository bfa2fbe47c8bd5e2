package org.verbena.training.mining;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.verbena.english.phrase.Direction;
import org.verbena.training.mining.Linkage.Link;

/**
 * How one property is used in the data.
 *
 * @param subjectTypes its triples by their subject's class set
 * @param shared how many of its pairs another property joins too, forward if in the same order
 */
public record FactStatistics(
        Map<String, Integer> subjectTypes, Map<String, Integer> objectTypes, Map<Link, Integer> shared) {
    public static final FactStatistics UNUSED = new FactStatistics(Map.of(), Map.of(), Map.of());

    /** The statistics of every property in use, by IRI. */
    public static Map<String, FactStatistics> of(FactIndex facts) {
        Map<String, FactStatistics> statistics = new HashMap<>();
        // Few pairs differ in their properties and classes, so they are counted by those first.
        Object2IntOpenHashMap<Pairs> kinds = new Object2IntOpenHashMap<>();
        facts.forEachPair((first, second, linkage) ->
                kinds.addTo(new Pairs(facts.types(first), linkage, facts.types(second)), 1));
        kinds.object2IntEntrySet().fastForEach(kind -> {
            Pairs pairs = kind.getKey();
            int count = kind.getIntValue();
            Linkage linkage = pairs.linkage();
            for (Link link : linkage.links()) {
                boolean forward = link.direction() == Direction.FORWARD;
                FactStatistics own = statistics.computeIfAbsent(
                        link.property(), each -> new FactStatistics(new HashMap<>(), new HashMap<>(), new HashMap<>()));
                own.subjectTypes().merge(forward ? pairs.firstTypes() : pairs.secondTypes(), count, Integer::sum);
                own.objectTypes().merge(forward ? pairs.secondTypes() : pairs.firstTypes(), count, Integer::sum);
                for (Link other : (forward ? linkage : linkage.reversed()).links()) {
                    if (other.direction() == Direction.INVERSE
                            || !other.property().equals(link.property())) {
                        own.shared().merge(other, count, Integer::sum);
                    }
                }
            }
        });
        return new TreeMap<>(statistics);
    }

    public int triples() {
        return subjectTypes.values().stream().mapToInt(Integer::intValue).sum();
    }

    private record Pairs(String firstTypes, Linkage linkage, String secondTypes) {}
}
