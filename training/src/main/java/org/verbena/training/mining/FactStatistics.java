package org.verbena.training.mining;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.verbena.core.phrase.Direction;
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
        facts.forEachPair((first, second, linkage) -> {
            for (Link link : linkage.links()) {
                boolean forward = link.direction() == Direction.FORWARD;
                FactStatistics own = statistics.computeIfAbsent(
                        link.property(), each -> new FactStatistics(new HashMap<>(), new HashMap<>(), new HashMap<>()));
                own.subjectTypes().merge(facts.types(forward ? first : second), 1, Integer::sum);
                own.objectTypes().merge(facts.types(forward ? second : first), 1, Integer::sum);
                for (Link other : (forward ? linkage : linkage.reversed()).links()) {
                    if (other.direction() == Direction.INVERSE
                            || !other.property().equals(link.property())) {
                        own.shared().merge(other, 1, Integer::sum);
                    }
                }
            }
        });
        return new TreeMap<>(statistics);
    }

    public int triples() {
        return subjectTypes.values().stream().mapToInt(Integer::intValue).sum();
    }
}
