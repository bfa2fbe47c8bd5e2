package org.verbena.training.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.training.embedding.EmbeddingData;
import org.verbena.training.embedding.EmbeddingData.Fact;
import org.verbena.training.embedding.EmbeddingData.Mined;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;

/** Gathers what the joint embedding learns from. */
public final class EmbeddingExamples {
    private static final int WORDINGS_OF_NAME = 3;

    private EmbeddingExamples() {}

    public static EmbeddingData of(List<Fact> sample, PhraseEvidence evidence) {
        Map<Node, String> names = new HashMap<>();
        Map<Node, List<Wording>> said = new HashMap<>();
        List<Mined> mined = new ArrayList<>();
        for (PropertyProfile property : evidence.properties()) {
            List<Wording> wordings = property.namePhrases().stream()
                    .limit(WORDINGS_OF_NAME)
                    .map(named -> new Wording(named.phrase(), named.usage()))
                    .toList();
            if (!wordings.isEmpty()) {
                names.put(property.node(), property.names().name());
                said.put(property.node(), wordings);
            }
            PropertyUses uses = evidence.uses(property.iri());
            for (Phrase phrase : uses.phrases()) {
                int count = (int) Math.round(uses.of(phrase).attributed());
                if (count > 0) {
                    mined.add(new Mined(property.node(), phrase, count));
                }
            }
        }
        return new EmbeddingData(
                sample, names, said, mined, evidence.thesaurus().relations());
    }
}
