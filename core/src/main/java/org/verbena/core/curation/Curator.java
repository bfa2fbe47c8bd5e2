package org.verbena.core.curation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.decision.Review;
import org.verbena.core.lemon.LexiconGraph;
import org.verbena.english.clause.TypedText;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;

/** Records what a person decides. Each call is one write transaction, which also updates the lexicon graph. */
public final class Curator {
    /** The most characters in a phrase. */
    public static final int LONGEST_PHRASE = Decision.LONGEST_PHRASE;

    private final LexicalData data;

    public Curator(LexicalData data) {
        this.data = data;
    }

    public Decision accept(Node property, Phrase phrase, Usage usage) {
        return decide(new Decision(property, phrase, usage, Verdict.ACCEPTED));
    }

    public Decision reject(Node property, Phrase phrase, Usage usage) {
        return decide(new Decision(property, phrase, usage, Verdict.REJECTED));
    }

    /** Rejects a phrase and accepts it with subject and object swapped. Gives the accepted one. */
    public Decision reverse(Node property, Phrase phrase, Usage usage) {
        Decision wrongWay = new Decision(property, phrase, usage, Verdict.REJECTED);
        Decision rightWay = new Decision(property, phrase.reversed(), usage.reversed(), Verdict.ACCEPTED);
        review(property, review -> review.decide(wrongWay, rightWay));
        return rightWay;
    }

    /** Accepts a phrase as a person types it: "die in", "was married to" or "{o} is the capital of {s}". */
    public Decision add(Node property, String text, Direction direction) {
        Wording wording = wording(text, direction);
        return accept(property, wording.phrase(), wording.usage());
    }

    /** The wording that {@link #add} would accept. Fails with the reason if there is none. */
    public static Wording wording(String text, Direction direction) {
        Optional<String> fault = Decision.faultIn(StringUtils.normalizeSpace(text));
        if (fault.isPresent()) {
            throw new VerbenaException("A phrase " + fault.get() + ".");
        }
        return TypedText.read(text, direction)
                .orElseThrow(() -> new VerbenaException("\"" + StringUtils.normalizeSpace(text)
                        + "\" is not a phrase. Give a few words, such as \"die in\" or \"is the capital of\", or a"
                        + " sentence with both {s} and {o}."));
    }

    /** Takes back the last decision on a phrase, or both halves of a reversal. What held before holds again. */
    public void undo(Node property, Phrase phrase) {
        review(property, review -> {
            if (!review.undo(phrase)) {
                throw new VerbenaException("There is no decision to undo on \"" + phrase.text() + "\" ("
                        + phrase.direction().label() + ") for <" + property.getURI() + ">.");
            }
        });
    }

    /**
     * Records many decisions at once. One that agrees with the verdict in force changes nothing, and of several on one
     * phrase the first counts.
     *
     * @return for each decision that counts, the verdict that held before
     */
    public Map<Decision, Optional<Verdict>> decideAll(List<Decision> decisions) {
        Map<Decision, Optional<Verdict>> before = new LinkedHashMap<>();
        data.dataset().executeWrite(() -> {
            Map<Node, Review> reviews = new HashMap<>();
            Set<List<Object>> keys = new HashSet<>();
            Set<Node> changed = new LinkedHashSet<>();
            for (Decision decision : decisions) {
                Phrase phrase = decision.phrase();
                if (keys.add(List.of(decision.property(), phrase.text(), phrase.direction()))) {
                    Review review = reviews.computeIfAbsent(decision.property(), this::reviewOf);
                    Optional<Verdict> verdict = review.earlierVerdict(phrase);
                    before.put(decision, verdict);
                    if (!verdict.equals(Optional.of(decision.verdict()))) {
                        review.decide(decision);
                        changed.add(decision.property());
                    }
                }
            }
            LexiconGraph.update(data.snapshot(), changed);
        });
        return before;
    }

    private Decision decide(Decision decision) {
        review(decision.property(), review -> review.decide(decision));
        return decision;
    }

    private void review(Node property, Consumer<Review> editing) {
        data.dataset().executeWrite(() -> {
            editing.accept(reviewOf(property));
            LexiconGraph.update(data.snapshot(), List.of(property));
        });
    }

    private Review reviewOf(Node property) {
        if (!Ontology.isTerm(property)) {
            throw new VerbenaException(
                    property + " cannot have phrases: a property is an IRI outside RDF, RDFS, OWL and XSD.");
        }
        return new Review(data.dataset(), property);
    }
}
