package org.verbena.core.paragraph;

import java.util.Map;
import java.util.TreeMap;
import org.apache.jena.graph.Node;
import org.verbena.store.model.Generation;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/**
 * Where in a text, and how readily, the mined documents state each property.
 *
 * @param byProperty by the property's IRI
 */
public record FactOrder(Map<String, PropertyMentions> byProperty) {
    public static final ModelKind<FactOrder> KIND =
            new ModelKind<>("fact-order", FactOrder.class, FactOrder::write, FactOrder::read);

    /** The general order counts as so many mentions, so that a few real ones move a property only a little. */
    private static final int PRIOR_MENTIONS = 5;

    /**
     * How the documents state one property.
     *
     * @param position its mean place in a document, from 0 for the start to 1 for the end
     * @param triples how many the data has of it
     */
    public record PropertyMentions(int count, double position, int triples) {}

    public FactOrder {
        byProperty = Map.copyOf(byProperty);
    }

    /** Models that were built without this one leave everything to the general order. */
    static FactOrder of(Generation models) {
        return models.has(KIND) ? models.get(KIND) : new FactOrder(Map.of());
    }

    /** From 0 for the start of a text to 1 for its end. */
    double position(Node property, Theme theme) {
        PropertyMentions mentions = byProperty.get(property.getURI());
        if (mentions == null || theme == Theme.KIND) {
            return theme.position();
        }
        return (mentions.count() * mentions.position() + PRIOR_MENTIONS * theme.position())
                / (mentions.count() + PRIOR_MENTIONS);
    }

    /** How much a fact tells. Mining misses many mentions, above all of dates, so they only add to a theme's worth. */
    double salience(Node property, Theme theme) {
        PropertyMentions mentions = byProperty.get(property.getURI());
        double share = mentions == null ? 0 : (double) mentions.count() / (mentions.triples() + PRIOR_MENTIONS);
        return theme.salience() + Math.min(1, share);
    }

    private void write(ModelOutput out) {
        out.writeList(new TreeMap<>(byProperty).entrySet(), entry -> {
            out.writeString(entry.getKey());
            out.writeInt(entry.getValue().count());
            out.writeDouble(entry.getValue().position());
            out.writeInt(entry.getValue().triples());
        });
    }

    private static FactOrder read(ModelInput in) {
        Map<String, PropertyMentions> byProperty = new TreeMap<>();
        in.readList(() -> Map.entry(in.readString(), new PropertyMentions(in.readInt(), in.readDouble(), in.readInt())))
                .forEach(entry -> byProperty.put(entry.getKey(), entry.getValue()));
        return new FactOrder(byProperty);
    }
}
