package org.verbena.fuseki.view;

import java.util.List;
import java.util.function.Predicate;
import org.apache.jena.sparql.core.DatasetGraph;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision.Verdict;
import org.verbena.core.lexicon.Lexicon;
import org.verbena.core.lexicon.PhraseRequest;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/**
 * What a store holds.
 *
 * @param worded properties with a phrase in the lexicon
 * @param attested properties with such a phrase that was found in text
 * @param reviewed properties with a decision
 */
public record Overview(
        String generation,
        int classes,
        int properties,
        int senses,
        long accepted,
        long rejected,
        long worded,
        long attested,
        long reviewed) {
    /** The user's triples, which take a scan to count. */
    public record Size(long triples) {
        public static Size of(Snapshot snapshot) {
            return snapshot.derived(Size.class, Size::count);
        }

        private static Size count(Snapshot snapshot) {
            DatasetGraph dataset = snapshot.dataset();
            return new Size(dataset.getDefaultGraph().size()
                    + Ontology.of(snapshot).data().namedGraphs().stream()
                            .mapToLong(graph -> dataset.getGraph(graph).size())
                            .sum());
        }
    }

    public static Overview of(Snapshot snapshot) {
        List<PropertySummary> properties = PropertySummary.all(snapshot);
        Lexicon lexicon = Lexicon.of(snapshot);
        return new Overview(
                snapshot.models().id(),
                Ontology.of(snapshot).classes().size(),
                properties.size(),
                lexicon.properties().stream()
                        .mapToInt(property -> lexicon.lexicalise(property, PhraseRequest.DEFAULT)
                                .size())
                        .sum(),
                count(Curation.of(snapshot).all(), decision -> decision.verdict() == Verdict.ACCEPTED),
                count(Curation.of(snapshot).all(), decision -> decision.verdict() == Verdict.REJECTED),
                count(properties, property -> !property.phrases().isEmpty()),
                count(properties, property -> property.frequency() > 0),
                count(properties, property -> property.decisions() > 0));
    }

    private static <T> long count(List<T> items, Predicate<T> counted) {
        return items.stream().filter(counted).count();
    }
}
