package org.verbena.core.curation;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.verbena.core.phrase.Phrase;

/** Edits the decisions on one property, inside a write transaction. */
final class Review {
    private final CurationGraph graph;
    private final List<StoredDecision> before;
    private long step;

    Review(CurationGraph graph, Node property) {
        this.graph = graph;
        this.before = graph.of(property);
        this.step = before.stream().mapToLong(StoredDecision::step).max().orElse(0);
    }

    /** The decision that held for a phrase when this review began. */
    Optional<StoredDecision> earlier(Phrase phrase) {
        return before.stream()
                .filter(stored -> stored.decision().covers(phrase))
                .findFirst();
    }

    /** Records decisions as one step, which is undone as one. A review decides each phrase once at most. */
    void decide(Decision... decisions) {
        step++;
        for (Decision decision : decisions) {
            Optional<StoredDecision> old = earlier(decision.phrase());
            if (old.isEmpty()) {
                graph.add(decision, step);
            } else if (!old.get().decision().equals(decision)) {
                graph.overrule(old.get(), decision, step);
            }
        }
    }

    /** Takes back the last step that touched a phrase. False if there is none. */
    boolean undo(Phrase phrase) {
        Optional<StoredDecision> last = earlier(phrase);
        last.ifPresent(stored -> {
            graph.withdraw(stored);
            earlier(stored.decision().phrase().reversed())
                    .filter(otherHalf -> otherHalf.step() == stored.step() && stored.step() > 0)
                    .ifPresent(graph::withdraw);
        });
        return last.isPresent();
    }
}
