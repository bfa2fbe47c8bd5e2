package org.verbena.training.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.ontology.Ontology;
import org.verbena.training.embedding.EmbeddingData;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;
import org.verbena.training.mining.FactIndex;

/** Gathers what the joint embedding learns from. */
public final class EmbeddingExamples {
    private static final int WORDINGS_OF_NAME = 3;

    private EmbeddingExamples() {}

    public static EmbeddingData of(Ontology ontology, FactIndex facts, PhraseEvidence evidence, long seed) {
        Map<Node, List<Wording>> names = new HashMap<>();
        List<Mined> mined = new ArrayList<>();
        for (PropertyProfile property : evidence.properties()) {
            List<Wording> wordings = property.namePhrases().stream()
                    .limit(WORDINGS_OF_NAME)
                    .map(named -> new Wording(named.phrase(), named.usage()))
                    .toList();
            if (!wordings.isEmpty()) {
                names.put(property.node(), wordings);
            }
            PropertyUses uses = evidence.uses(property.iri());
            for (Phrase phrase : uses.phrases()) {
                int count = (int) Math.round(uses.of(phrase).attributed());
                if (count > 0) {
                    mined.add(new Mined(property.node(), phrase, count));
                }
            }
        }
        return new EmbeddingData(new FactSample(facts, ontology).draw(seed), names, mined);
    }
}
