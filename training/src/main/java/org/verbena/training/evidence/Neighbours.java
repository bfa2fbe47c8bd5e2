package org.verbena.training.evidence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.mining.Linkage.Link;

/** Finds the phrases that similar properties have in the text, which help where a property has little text of its own. */
public final class Neighbours {
    private static final double MIN_USES = 8;
    private static final int MAX_NEIGHBOURS = 8;
    private static final int PHRASES_PER_NEIGHBOUR = 20;

    /** Added to the neighbours' weights, so that a few distant ones count for little. */
    private static final double WEIGHT_SMOOTHING = 0.3;

    private final Attribution uses;
    private final WordVectors vectors;
    private final List<Features> candidates = new ArrayList<>();
    private final Map<Node, List<Posting>> bySubjectClass = new HashMap<>();
    private final Map<Node, List<Posting>> byObjectClass = new HashMap<>();
    private final Map<Node, Double> inverseFrequency = new HashMap<>();

    private Neighbours(Attribution uses, WordVectors vectors) {
        this.uses = uses;
        this.vectors = vectors;
    }

    public static Neighbours among(List<PropertyProfile> properties, Attribution uses, WordVectors vectors) {
        Neighbours neighbours = new Neighbours(uses, vectors);
        Map<Node, Double> spread = new HashMap<>();
        for (PropertyProfile property : properties) {
            property.subjectClasses().forEach((type, share) -> spread.merge(type, share, Double::sum));
            property.objectClasses().forEach((type, share) -> spread.merge(type, share, Double::sum));
        }
        spread.forEach((type, sum) ->
                neighbours.inverseFrequency.put(type, Math.log((2.0 * properties.size() + 1) / (sum + 1)) + 0.1));
        properties.stream()
                .filter(property -> uses.of(property.iri()).total() >= MIN_USES)
                .map(neighbours::features)
                .forEach(neighbours::add);
        return neighbours;
    }

    private void add(Features candidate) {
        post(candidate.subjects(), bySubjectClass);
        post(candidate.objects(), byObjectClass);
        candidates.add(candidate);
    }

    private void post(Map<Node, Double> weights, Map<Node, List<Posting>> index) {
        weights.forEach((type, weight) ->
                index.computeIfAbsent(type, each -> new ArrayList<>()).add(new Posting(candidates.size(), weight)));
    }

    /** Each phrase's mean share among related properties, those with the same classes, and those with similar names. */
    public record NeighbourShares(
            Map<Phrase, Double> byRelatives, Map<Phrase, Double> byClasses, Map<Phrase, Double> byName) {}

    public NeighbourShares sharesFor(PropertyProfile property) {
        Features self = features(property);
        double[] subjects = dots(self.subjects(), bySubjectClass);
        double[] objects = dots(self.objects(), byObjectClass);
        List<Similarities> others = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Features other = candidates.get(i);
            if (!other.iri().equals(self.iri()) && other.datatype() == self.datatype()) {
                double name = Math.max(0, WordVectors.cosine(self.name(), other.name()));
                others.add(new Similarities(other.iri(), subjects[i], objects[i], name));
            }
        }
        List<WeightedLink> relatives = property.relatives().entrySet().stream()
                .filter(tie -> !tie.getKey().property().equals(property.iri()))
                .map(tie -> new WeightedLink(tie.getKey(), tie.getValue()))
                .toList();
        return new NeighbourShares(
                meanShares(relatives),
                meanShares(weigh(others, other -> Math.pow(other.subjects() * other.objects(), 2))),
                meanShares(weigh(others, other -> Math.pow(other.name(), 3) * (0.3 + 0.7 * other.objects()))));
    }

    private static List<WeightedLink> weigh(List<Similarities> others, ToDoubleFunction<Similarities> weight) {
        return others.stream()
                .map(other -> new WeightedLink(new Link(other.iri(), Direction.FORWARD), weight.applyAsDouble(other)))
                .toList();
    }

    private Map<Phrase, Double> meanShares(List<WeightedLink> neighbours) {
        List<WeightedLink> nearest = neighbours.stream()
                .filter(each ->
                        each.weight() > 0.01 && uses.of(each.link().property()).total() > 0)
                .sorted(Comparator.comparingDouble((WeightedLink each) -> -each.weight())
                        .thenComparing(each -> each.link().property())
                        .thenComparing(each -> each.link().direction()))
                .limit(MAX_NEIGHBOURS)
                .toList();
        double total = WEIGHT_SMOOTHING
                + nearest.stream().mapToDouble(WeightedLink::weight).sum();
        Map<Phrase, Double> shares = new HashMap<>();
        for (WeightedLink neighbour : nearest) {
            PropertyUses theirs = uses.of(neighbour.link().property());
            theirs.phrases().stream()
                    .limit(PHRASES_PER_NEIGHBOUR)
                    .forEach(phrase -> shares.merge(
                            neighbour.link().direction() == Direction.FORWARD ? phrase : phrase.reversed(),
                            theirs.share(phrase) * neighbour.weight() / total,
                            Double::sum));
        }
        return shares;
    }

    private Features features(PropertyProfile property) {
        return new Features(
                property.iri(),
                property.datatype(),
                unitVector(property.subjectClasses()),
                unitVector(property.objectClasses()),
                vectors.of(property.names().name()).orElseGet(() -> new float[vectors.width()]));
    }

    /** A TF-IDF vector of the classes that have a fair share, scaled to length 1. */
    private Map<Node, Double> unitVector(Map<Node, Double> shares) {
        Map<Node, Double> weights = new LinkedHashMap<>();
        shares.forEach((type, share) -> {
            if (share >= 0.02) {
                weights.put(type, share * inverseFrequency.getOrDefault(type, 0.0));
            }
        });
        double length = length(weights);
        weights.replaceAll((type, weight) -> weight / length);
        return weights;
    }

    private static double length(Map<Node, Double> weights) {
        double sum = 0;
        for (double weight : weights.values()) {
            sum += weight * weight;
        }
        return Math.sqrt(sum);
    }

    /** The dot product with each candidate's vector. */
    private double[] dots(Map<Node, Double> weights, Map<Node, List<Posting>> index) {
        double[] sums = new double[candidates.size()];
        weights.forEach((type, weight) -> {
            for (Posting posting : index.getOrDefault(type, List.of())) {
                sums[posting.candidate()] += weight * posting.weight();
            }
        });
        return sums;
    }

    /** A class's weight in the vector of the candidate at some place. */
    private record Posting(int candidate, double weight) {}

    private record Features(
            String iri, boolean datatype, Map<Node, Double> subjects, Map<Node, Double> objects, float[] name) {}

    private record Similarities(String iri, double subjects, double objects, double name) {}

    private record WeightedLink(Link link, double weight) {}
}
