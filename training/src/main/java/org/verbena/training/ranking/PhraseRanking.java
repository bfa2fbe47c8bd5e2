package org.verbena.training.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.decision.Decision;
import org.verbena.core.lexicon.PhraseBook;
import org.verbena.english.phrase.Phrase;
import org.verbena.store.Progress;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.work.Parallel;

/** Ranks the candidates of every property. */
public record PhraseRanking(PhraseEvidence evidence, ToDoubleBiFunction<Node, Phrase> embedding, int threads) {
    public List<Signals> signals(PropertyProfile property) {
        return SignalReader.read(evidence, property, embedding);
    }

    /**
     * Makes the phrase book with the shipped ranker, after adjusting it to a person's decisions.
     *
     * @param earlier a book whose pages may stay where the text has no new use of their property
     */
    public PhraseBook book(List<Decision> decisions, @Nullable PhraseBook earlier, Progress progress) {
        List<LabelledCandidate> reviewed = examples(decisions);
        Ranker ranker = RankerFit.amend(Ranker.shipped(), reviewed);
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
                        : pages.of(property, signals(property));
                stage.advance(1);
                return page;
            });
            for (int i = 0; i < properties.size(); i++) {
                book.put(properties.get(i).node(), made.get(i));
            }
        }
        return PhraseBook.of(book);
    }

    private List<LabelledCandidate> examples(List<Decision> decisions) {
        Map<Node, List<Decision>> byProperty = decisions.stream().collect(Collectors.groupingBy(Decision::property));
        List<PropertyProfile> reviewed = evidence.properties().stream()
                .filter(property -> byProperty.containsKey(property.node()))
                .toList();
        return Parallel.map(reviewed, threads, each -> examples(each, byProperty.getOrDefault(each.node(), List.of())))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<LabelledCandidate> examples(PropertyProfile property, List<Decision> decisions) {
        List<LabelledCandidate> examples = new ArrayList<>();
        for (Signals candidate : signals(property)) {
            decisions.stream()
                    .filter(decision -> decision.covers(candidate.phrase()))
                    .forEach(decision -> examples.add(
                            new LabelledCandidate(candidate, decision.verdict() == Decision.Verdict.ACCEPTED)));
        }
        return examples;
    }
}
