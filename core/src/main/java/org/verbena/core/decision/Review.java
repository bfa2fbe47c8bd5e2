package org.verbena.core.decision;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.english.phrase.Phrase;

/** Edits the decisions on one property, inside a write transaction. */
public final class Review {
    private final CurationGraph graph;
    private final List<StoredDecision> before;
    private long step;

    public Review(DatasetGraph dataset, Node property) {
        this.graph = new CurationGraph(dataset);
        this.before = graph.of(property);
        this.step = before.stream().mapToLong(StoredDecision::step).max().orElse(0);
    }

    /** The verdict that held for a phrase when this review began. */
    public Optional<Decision.Verdict> earlierVerdict(Phrase phrase) {
        return earlier(phrase).map(stored -> stored.decision().verdict());
    }

    /** Records decisions as one step, which is undone as one. A review decides each phrase once at most. */
    public void decide(Decision... decisions) {
        if (Stream.of(decisions).allMatch(this::holdsAlready)) {
            return;
        }
        step++;
        for (Decision decision : decisions) {
            earlier(decision.phrase())
                    .ifPresentOrElse(old -> graph.overrule(old, decision, step), () -> graph.add(decision, step));
        }
    }

    /** Takes back the last step that touched a phrase. False if there is none. */
    public boolean undo(Phrase phrase) {
        Optional<StoredDecision> last = earlier(phrase);
        last.ifPresent(stored -> {
            graph.withdraw(stored);
            earlier(stored.decision().phrase().reversed())
                    .filter(otherHalf -> otherHalf.step() == stored.step() && stored.step() > 0)
                    .ifPresent(graph::withdraw);
        });
        return last.isPresent();
    }

    private Optional<StoredDecision> earlier(Phrase phrase) {
        return before.stream()
                .filter(stored -> stored.decision().covers(phrase))
                .findFirst();
    }

    private boolean holdsAlready(Decision decision) {
        return before.stream().anyMatch(stored -> stored.decision().equals(decision));
    }
}
