package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Decision;
import org.verbena.core.embedding.JointEmbedding;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.store.Progress;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.ranking.Ranker.Reviewed;
import org.verbena.training.work.Parallel;
import smile.math.MathEx;

/** Ranks the candidates of every property. */
public final class PhraseRanking {
    private final PhraseEvidence evidence;
    private final EmbeddingScores embedding;
    private final int threads;

    private PhraseRanking(PhraseEvidence evidence, EmbeddingScores embedding, int threads) {
        this.evidence = evidence;
        this.embedding = embedding;
        this.threads = threads;
    }

    public static PhraseRanking of(PhraseEvidence evidence, JointEmbedding embedding, int threads) {
        return new PhraseRanking(evidence, EmbeddingScores.of(embedding, evidence.thesaurus()), threads);
    }

    /** The relations of the thesaurus that a property may mean. */
    public List<RelationMatch> matches(PropertyProfile property) {
        return RelationMatcher.find(evidence, property, embedding);
    }

    /** A property's candidates, which include the phrases of the matches that {@link Ranker#relations} likes best. */
    public List<Signals> signals(PropertyProfile property, List<RelationMatch> matches, double[] relationWeights) {
        LikelyRelations likely =
                LikelyRelations.of(matches, match -> MathEx.sigmoid(Ranker.linear(relationWeights, match.values())));
        return SignalReader.read(evidence, property, embedding, likely);
    }

    List<Signals> signals(PropertyProfile property, Ranker ranker) {
        return signals(property, matches(property), ranker.relations());
    }

    /**
     * Makes the phrase book with the shipped ranker, after adjusting it to a person's decisions.
     *
     * @param earlier a book whose pages may stay where the text has no new use of their property
     */
    public PhraseBook book(List<Decision> decisions, @Nullable PhraseBook earlier, Progress progress) {
        Ranker shipped = Ranker.shipped();
        List<Reviewed> reviewed = examples(decisions, shipped);
        Ranker ranker = shipped.taughtBy(reviewed);
        if (!reviewed.isEmpty()) {
            progress.note(String.format(Locale.ROOT, "The ranker learned from %,d decisions", reviewed.size()));
        }
        List<PropertyProfile> properties = evidence.properties();
        PageWriter pages = new PageWriter(evidence, ranker);
        Map<Node, PhraseBook.Page> book = new HashMap<>();
        try (Progress.Stage stage = progress.stage("Ranking phrases", properties.size())) {
            List<PhraseBook.Page> made = Parallel.map(properties, threads, property -> {
                PhraseBook.Page page = earlier != null && pages.hasAllUses(earlier.page(property.node()), property)
                        ? earlier.page(property.node())
                        : pages.of(property, signals(property, ranker));
                stage.advance(1);
                return page;
            });
            for (int i = 0; i < properties.size(); i++) {
                book.put(properties.get(i).node(), made.get(i));
            }
        }
        return PhraseBook.of(book);
    }

    private List<Reviewed> examples(List<Decision> decisions, Ranker ranker) {
        Map<Node, List<Decision>> byProperty = decisions.stream().collect(Collectors.groupingBy(Decision::property));
        List<PropertyProfile> reviewed = evidence.properties().stream()
                .filter(property -> byProperty.containsKey(property.node()))
                .toList();
        return Parallel.map(
                        reviewed,
                        threads,
                        each -> examples(signals(each, ranker), byProperty.getOrDefault(each.node(), List.of())))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Reviewed> examples(List<Signals> candidates, List<Decision> decisions) {
        List<Reviewed> examples = new ArrayList<>();
        for (Signals candidate : candidates) {
            decisions.stream()
                    .filter(decision -> decision.covers(candidate.phrase()))
                    .forEach(decision ->
                            examples.add(new Reviewed(candidate, decision.verdict() == Decision.Verdict.ACCEPTED)));
        }
        return examples;
    }
}
