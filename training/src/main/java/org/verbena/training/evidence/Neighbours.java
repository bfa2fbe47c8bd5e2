package org.verbena.training.evidence;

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

/** Lends a property the phrases of others that have text: those tied to it, and those like it in classes or name. */
public final class Neighbours {
    private static final double FEWEST_USES = 8;
    private static final int NEAREST = 8;
    private static final int PHRASES_LENT = 20;

    /** Added to the neighbours' weights, so that a few distant ones lend little. */
    private static final double DOUBT = 0.3;

    private final Attribution uses;
    private final WordVectors vectors;
    private final List<Lender> lenders;
    private final Map<Node, Double> rarity = new HashMap<>();

    public Neighbours(List<PropertyProfile> properties, Attribution uses, WordVectors vectors) {
        this.uses = uses;
        this.vectors = vectors;
        Map<Node, Double> spread = new HashMap<>();
        for (PropertyProfile property : properties) {
            property.subjectClasses().forEach((type, share) -> spread.merge(type, share, Double::sum));
            property.objectClasses().forEach((type, share) -> spread.merge(type, share, Double::sum));
        }
        spread.forEach((type, sum) -> rarity.put(type, Math.log((2.0 * properties.size() + 1) / (sum + 1)) + 0.1));
        this.lenders = properties.stream()
                .filter(property -> uses.of(property.iri()).total() >= FEWEST_USES)
                .map(this::lender)
                .toList();
    }

    /** Each phrase's mean share among a property's neighbours of three kinds. */
    public record Lent(Map<Phrase, Double> byRelatives, Map<Phrase, Double> byClasses, Map<Phrase, Double> byName) {}

    public Lent lentTo(PropertyProfile property) {
        Lender self = lender(property);
        List<Likeness> others = lenders.stream()
                .filter(other -> !other.iri().equals(self.iri()) && other.datatype() == self.datatype())
                .map(other -> new Likeness(
                        other.iri(),
                        overlap(self.subjects(), other.subjects()),
                        overlap(self.objects(), other.objects()),
                        Math.max(0, WordVectors.cosine(self.name(), other.name()))))
                .toList();
        List<Weighted> relatives = property.relatives().entrySet().stream()
                .filter(tie -> !tie.getKey().property().equals(property.iri()))
                .map(tie -> new Weighted(tie.getKey(), tie.getValue()))
                .toList();
        return new Lent(
                lend(relatives),
                lend(weigh(others, other -> Math.pow(other.subjects() * other.objects(), 2))),
                lend(weigh(others, other -> Math.pow(other.name(), 3) * (0.3 + 0.7 * other.objects()))));
    }

    private static List<Weighted> weigh(List<Likeness> others, ToDoubleFunction<Likeness> weight) {
        return others.stream()
                .map(other -> new Weighted(new Link(other.iri(), Direction.FORWARD), weight.applyAsDouble(other)))
                .toList();
    }

    private Map<Phrase, Double> lend(List<Weighted> neighbours) {
        List<Weighted> nearest = neighbours.stream()
                .filter(each ->
                        each.weight() > 0.01 && uses.of(each.link().property()).total() > 0)
                .sorted(Comparator.comparingDouble((Weighted each) -> -each.weight())
                        .thenComparing(each -> each.link().property())
                        .thenComparing(each -> each.link().direction()))
                .limit(NEAREST)
                .toList();
        double total = DOUBT + nearest.stream().mapToDouble(Weighted::weight).sum();
        Map<Phrase, Double> shares = new HashMap<>();
        for (Weighted neighbour : nearest) {
            PropertyUses theirs = uses.of(neighbour.link().property());
            theirs.phrases().stream()
                    .limit(PHRASES_LENT)
                    .forEach(phrase -> shares.merge(
                            neighbour.link().direction() == Direction.FORWARD ? phrase : phrase.reversed(),
                            theirs.share(phrase) * neighbour.weight() / total,
                            Double::sum));
        }
        return shares;
    }

    private Lender lender(PropertyProfile property) {
        return new Lender(
                property.iri(),
                property.datatype(),
                unit(property.subjectClasses()),
                unit(property.objectClasses()),
                vectors.of(property.name()).orElseGet(() -> new float[vectors.width()]));
    }

    /** The classes that hold a fair share, weighted by how few properties have them, at length 1. */
    private Map<Node, Double> unit(Map<Node, Double> shares) {
        Map<Node, Double> weights = new LinkedHashMap<>();
        shares.forEach((type, share) -> {
            if (share >= 0.02) {
                weights.put(type, share * rarity.getOrDefault(type, 0.0));
            }
        });
        double length = Math.sqrt(overlap(weights, weights));
        weights.replaceAll((type, weight) -> weight / length);
        return weights;
    }

    private static double overlap(Map<Node, Double> one, Map<Node, Double> other) {
        double sum = 0;
        for (Map.Entry<Node, Double> entry : one.entrySet()) {
            sum += entry.getValue() * other.getOrDefault(entry.getKey(), 0.0);
        }
        return sum;
    }

    private record Lender(
            String iri, boolean datatype, Map<Node, Double> subjects, Map<Node, Double> objects, float[] name) {}

    private record Likeness(String iri, double subjects, double objects, double name) {}

    private record Weighted(Link link, double weight) {}
}
