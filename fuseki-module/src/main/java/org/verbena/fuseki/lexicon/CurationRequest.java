package org.verbena.fuseki.lexicon;

import java.util.Objects;
import org.apache.jena.graph.Node;
import org.apache.jena.web.HttpSC;
import org.jspecify.annotations.Nullable;
import org.verbena.core.curation.Curator;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.fuseki.access.ServedDataset;
import org.verbena.fuseki.http.Choices;
import org.verbena.fuseki.http.Refusal;
import org.verbena.fuseki.view.PropertyReview;

/**
 * One decision, as it arrives in JSON.
 *
 * @param phrase a citation form of the property's, or free text to add
 */
public record CurationRequest(
        @Nullable String action,
        @Nullable String property,
        @Nullable String phrase,
        @Nullable String direction) {
    private enum Action {
        ACCEPT,
        REJECT,
        REVERSE,
        UNDO,
        ADD
    }

    /** The key of the phrase that the decision left, and the property as it now stands. */
    public record Outcome(String phrase, PropertyReview property) {}

    public Outcome apply(ServedDataset dataset) {
        Action chosen = Choices.of(Action.class, "action", action);
        Direction way = direction == null ? Direction.FORWARD : Choices.of(Direction.class, "direction", direction);
        Node term = dataset.read(snapshot -> PropertyReview.property(snapshot, Objects.toString(property, "")));
        String text = Objects.toString(phrase, "");
        Curator curator = new Curator(dataset.data());
        Phrase decided = chosen == Action.ADD
                ? curator.add(term, text, way).phrase()
                : decide(curator, chosen, find(dataset, term, text, way));
        return new Outcome(PropertyReview.key(decided), dataset.read(snapshot -> PropertyReview.of(snapshot, term)));
    }

    private static Phrase decide(Curator curator, Action action, Sense sense) {
        return switch (action) {
            case ACCEPT, ADD ->
                curator.accept(sense.property(), sense.phrase(), sense.usage()).phrase();
            case REJECT ->
                curator.reject(sense.property(), sense.phrase(), sense.usage()).phrase();
            case REVERSE ->
                curator.reverse(sense.property(), sense.phrase(), sense.usage()).phrase();
            case UNDO -> {
                curator.undo(sense.property(), sense.phrase());
                yield sense.phrase();
            }
        };
    }

    private static Sense find(ServedDataset dataset, Node property, String text, Direction direction) {
        return dataset
                .read(snapshot -> PropertyReview.senses(snapshot, property, PropertyReview.EVERY_CANDIDATE))
                .stream()
                .filter(sense -> sense.phrase().direction() == direction
                        && sense.phrase().text().equals(text))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        HttpSC.NOT_FOUND_404,
                        "The property has no phrase \"" + text + "\" (" + direction.label()
                                + "). A rebuild may have dropped it."));
    }
}
