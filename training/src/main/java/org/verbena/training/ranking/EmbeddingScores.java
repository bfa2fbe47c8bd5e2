package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.jena.graph.Node;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.VectorColumns;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.evidence.ThesaurusIndex;
import smile.math.MathEx;

/** The joint embedding by halves, with the vectors that ranking asks for again and again kept. Thread-safe. */
final class EmbeddingScores {
    private final JointEmbedding embedding;
    private final Map<Phrase, Halves> phrases;

    /** For each entry of the thesaurus, the direction of the sum of its phrases' meanings. */
    private final VectorColumns relations;

    /** A vector's two halves, each scaled to length 1, and the lengths that they had. */
    record Halves(float[] use, float[] meaning, float useLength, float meaningLength) {
        static Halves of(float[] vector) {
            float[] use = Arrays.copyOf(vector, vector.length / 2);
            float[] meaning = Arrays.copyOfRange(vector, vector.length / 2, vector.length);
            Halves halves = new Halves(use, meaning, MathEx.norm(use), MathEx.norm(meaning));
            WordVectors.unit(use);
            WordVectors.unit(meaning);
            return halves;
        }
    }

    private EmbeddingScores(JointEmbedding embedding, Map<Phrase, Halves> phrases, VectorColumns relations) {
        this.embedding = embedding;
        this.phrases = phrases;
        this.relations = relations;
    }

    static EmbeddingScores of(JointEmbedding embedding, ThesaurusIndex thesaurus) {
        Map<Phrase, Halves> phrases = new ConcurrentHashMap<>();
        List<float[]> relations = new ArrayList<>();
        for (ThesaurusIndex.Entry entry : thesaurus.entries()) {
            List<float[]> meanings = entry.same().stream()
                    .map(each -> halves(each.phrase(), embedding, phrases).meaning())
                    .toList();
            float[] sum = new float[meanings.get(0).length];
            meanings.forEach(meaning -> WordVectors.add(meaning, sum));
            relations.add(WordVectors.unit(sum).orElse(sum));
        }
        return new EmbeddingScores(embedding, phrases, VectorColumns.of(relations));
    }

    Halves of(Node property) {
        return Halves.of(embedding.vector(property));
    }

    Halves of(Phrase phrase) {
        return halves(phrase, embedding, phrases);
    }

    private static Halves halves(Phrase phrase, JointEmbedding embedding, Map<Phrase, Halves> phrases) {
        Halves known = phrases.get(phrase);
        return known != null ? known : phrases.computeIfAbsent(phrase, each -> Halves.of(embedding.vector(each)));
    }

    /** The cosine of a property's meaning with that of each entry of the thesaurus. */
    float[] toRelations(Node property) {
        return relations.dots(of(property).meaning(), 1);
    }
}
