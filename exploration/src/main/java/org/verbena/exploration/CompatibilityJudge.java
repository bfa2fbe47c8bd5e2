package org.verbena.exploration;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.verbena.compatibility.Compatibility;
import org.verbena.compatibility.Judgement;
import org.verbena.compatibility.Model;
import org.verbena.compatibility.Options;
import org.verbena.core.lexicon.Sense;
import org.verbena.english.Inflection;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.exploration.wording.QueryWording;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/** The compatibility models' verdicts on the pairs that a query puts together. */
final class CompatibilityJudge {
    private final Snapshot snapshot;

    CompatibilityJudge(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    Optional<Judgement> concepts(Node concept, Node other, Filter filter) {
        return judge(concept, other, false, filter);
    }

    Optional<Judgement> subject(Node concept, Node property, Filter filter) {
        return judge(concept, property, true, filter);
    }

    /**
     * Judges a concept as a property's object. The models know only subjects, so it is judged as the subject of the
     * inverse, as the subject of "organises" for "organised by", or against the noun "maker" for "maker of".
     */
    Optional<Judgement> object(Node concept, Node property, Filter filter) {
        if (filter == Filter.NONE) {
            return Optional.empty();
        }
        List<Node> inverses = Ontology.of(snapshot).inverses(property);
        if (!inverses.isEmpty()) {
            return subject(concept, inverses.get(0), filter);
        }
        return QueryWording.of(snapshot)
                .sense(property)
                .map(Sense::phrase)
                .flatMap(phrase -> object(concept, phrase, filter));
    }

    private Optional<Judgement> object(Node concept, Phrase phrase, Filter filter) {
        if (phrase.frame() == Frame.PASSIVE) {
            return subject(concept, NodeFactory.createLiteralString(Inflection.thirdPerson(phrase.head())), filter);
        }
        if (phrase.direction() == Direction.FORWARD) {
            return Optional.empty();
        }
        return phrase.frame() == Frame.NOUN_PP
                ? concepts(concept, NodeFactory.createLiteralString(phrase.head()), filter)
                : subject(concept, NodeFactory.createLiteralString(phrase.text()), filter);
    }

    private Optional<Judgement> judge(Node concept, Node other, boolean relation, Filter filter) {
        if (filter == Filter.NONE) {
            return Optional.empty();
        }
        Options options = new Options(filter == Filter.COSINE ? Model.COSINE : Model.COMBINED, relation);
        return Compatibility.of(snapshot).judge(concept, other, options);
    }
}
