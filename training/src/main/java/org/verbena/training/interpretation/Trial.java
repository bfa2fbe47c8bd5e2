package org.verbena.training.interpretation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.verbena.core.interpretation.CueValues;
import org.verbena.core.interpretation.Interpreter;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/**
 * A gold text with the shortlist that a store gives for it.
 *
 * @param right which of the shortlist are gold properties
 * @param answerable whether one of the gold properties has triples in the store
 */
public record Trial(GoldText gold, List<Node> properties, List<CueValues> cues, BitSet right, boolean answerable) {
    /** Most of a large vocabulary has no triples, so only one such text in so many is tried. */
    private static final int UNANSWERABLE_PERIOD = 8;

    /** Tries gold texts on a store. Called inside a transaction. */
    public static List<Trial> of(List<GoldText> texts, Snapshot snapshot) {
        UserData data = Ontology.of(snapshot).data();
        List<Trial> trials = new ArrayList<>();
        for (GoldText gold : texts) {
            boolean answerable =
                    gold.properties().stream().anyMatch(property -> data.contains(Node.ANY, property, Node.ANY));
            if (answerable
                    || gold.properties().isEmpty()
                    || GoldText.isDrawn("unanswerable " + gold.text(), UNANSWERABLE_PERIOD)) {
                Map<Node, CueValues> cues = Interpreter.of(snapshot).cues(gold.text());
                List<Node> properties = List.copyOf(cues.keySet());
                BitSet right = new BitSet();
                IntStream.range(0, properties.size())
                        .filter(i -> gold.properties().contains(properties.get(i)))
                        .forEach(right::set);
                trials.add(new Trial(gold, properties, List.copyOf(cues.values()), right, answerable));
            }
        }
        return trials;
    }
}
