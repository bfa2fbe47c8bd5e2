package org.verbena.training.evaluation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.ranking.LabelledCandidate;
import org.verbena.training.ranking.PhraseRanking;
import org.verbena.training.ranking.Ranker;
import org.verbena.training.ranking.RankerFit;
import org.verbena.training.ranking.Ranking;
import org.verbena.training.ranking.Ranking.Ranked;
import org.verbena.training.ranking.Signal;
import org.verbena.training.ranking.Signals;

/** Fits the ranker to a gold lexicon, and estimates how it does on properties it was not fitted on. */
public final class RankerStudy {
    private static final int FOLDS = 5;
    private static final int SHORT_LIST = 10;

    private final RankedLexicon gold;
    private final Map<String, List<LabelledCandidate>> examples = new HashMap<>();
    private final Map<Phrase, StemmedPhrase> entries = new ConcurrentHashMap<>();

    public RankerStudy(PhraseRanking ranking, RankedLexicon gold) {
        this.gold = gold;
        gold.byProperty().forEach((iri, wanted) -> {
            PropertyProfile property = ranking.evidence().property(iri);
            List<Signals> candidates = property == null ? List.of() : ranking.signals(property);
            examples.put(
                    iri,
                    candidates.stream()
                            .map(each -> new LabelledCandidate(
                                    each, wanted.stream().anyMatch(entry(each.phrase())::isExactly)))
                            .toList());
        });
    }

    /** The ranked candidates of properties that the ranker had not seen. */
    public record HeldOutRankings(Map<String, List<Ranked>> ranked) {}

    public List<String> properties() {
        return List.copyOf(gold.byProperty().keySet());
    }

    /** A ranker fitted on some properties. */
    public Ranker fit(List<String> properties, Set<Signal.Group> groups) {
        List<LabelledCandidate> rows =
                properties.stream().flatMap(each -> examplesOf(each).stream()).toList();
        return RankerFit.fit(rows, groups);
    }

    public HeldOutRankings crossValidate(Set<Signal.Group> groups, long seed) {
        HeldOutRankings heldOut = new HeldOutRankings(new HashMap<>());
        List<String> shuffled = shuffled(seed);
        for (int fold = 0; fold < FOLDS; fold++) {
            List<String> test = part(shuffled, fold, FOLDS);
            List<String> training =
                    shuffled.stream().filter(each -> !test.contains(each)).toList();
            add(heldOut, test, fit(training, groups));
        }
        return heldOut;
    }

    /**
     * What reviewing does for other properties. One third of them fit the ranker. In the second a reviewer goes through
     * each property's best candidates, accepting what the gold has and rejecting the rest. The last third is scored.
     */
    public HeldOutRankings afterReview(boolean reviewing, long seed) {
        HeldOutRankings heldOut = new HeldOutRankings(new HashMap<>());
        List<String> shuffled = shuffled(seed);
        for (int turn = 0; turn < 3; turn++) {
            Ranker ranker = fit(part(shuffled, turn, 3), Set.of(Signal.Group.values()));
            List<LabelledCandidate> decisions = new ArrayList<>();
            for (String property : reviewing ? part(shuffled, (turn + 1) % 3, 3) : List.<String>of()) {
                List<Signals> shown = rank(property, ranker).stream()
                        .limit(SHORT_LIST)
                        .map(Ranked::signals)
                        .toList();
                examplesOf(property).stream()
                        .filter(each -> shown.contains(each.signals()))
                        .forEach(decisions::add);
            }
            add(heldOut, part(shuffled, (turn + 2) % 3, 3), RankerFit.amend(ranker, decisions));
        }
        return heldOut;
    }

    public Score defaultList(HeldOutRankings heldOut, List<String> properties) {
        return score(heldOut, properties, each -> length(heldOut.ranked(), each));
    }

    public Score best(HeldOutRankings heldOut, List<String> properties, int limit) {
        return score(heldOut, properties, each -> limit);
    }

    public boolean isRight(String property, Phrase phrase) {
        return gold.of(property).stream().anyMatch(entry(phrase)::isExactly);
    }

    private Score score(HeldOutRankings heldOut, List<String> properties, ToIntFunction<String> length) {
        RankedLexicon wanted = gold.only(properties);
        return Score.of(wanted, cut(wanted, heldOut.ranked(), length));
    }

    private void add(HeldOutRankings heldOut, List<String> properties, Ranker ranker) {
        properties.forEach(property -> heldOut.ranked().put(property, rank(property, ranker)));
    }

    private RankedLexicon cut(RankedLexicon wanted, Map<String, List<Ranked>> ranked, ToIntFunction<String> length) {
        return wanted.answeredBy(property -> ranked.getOrDefault(property, List.of()).stream()
                .limit(length.applyAsInt(property))
                .map(each -> entry(each.phrase()))
                .toList());
    }

    private static int length(Map<String, List<Ranked>> ranked, String property) {
        List<Double> scores = ranked.getOrDefault(property, List.of()).stream()
                .limit(8)
                .map(Ranked::probability)
                .toList();
        return (int) scores.stream()
                .filter(score -> score >= Math.min(scores.get(0), Math.max(0.2, 0.3 * scores.get(0))))
                .count();
    }

    private List<Ranked> rank(String property, Ranker ranker) {
        return Ranking.of(
                examplesOf(property).stream().map(LabelledCandidate::signals).toList(), ranker);
    }

    private List<String> shuffled(long seed) {
        List<String> properties = new ArrayList<>(properties());
        Collections.shuffle(properties, new Random(seed));
        return properties;
    }

    private static List<String> part(List<String> all, int index, int parts) {
        return IntStream.range(0, all.size())
                .filter(i -> i % parts == index)
                .mapToObj(all::get)
                .toList();
    }

    private List<LabelledCandidate> examplesOf(String property) {
        return examples.getOrDefault(property, List.of());
    }

    private StemmedPhrase entry(Phrase phrase) {
        return entries.computeIfAbsent(phrase, StemmedPhrase::of);
    }
}
