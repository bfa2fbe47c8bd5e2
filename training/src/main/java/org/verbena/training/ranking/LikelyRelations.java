package org.verbena.training.ranking;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Wording;
import org.verbena.training.evidence.ThesaurusIndex.Entry;

/** The relations of the thesaurus that a property most likely means, best first. */
record LikelyRelations(List<Likely> all) {
    private static final int MOST = 8;

    /** @param probability that one of the relation's phrases means the same as the property */
    record Likely(RelationMatch match, double probability) {
        Entry relation() {
            return match.relation();
        }

        /** Squared odds let the best relation outvote several poor ones. */
        double votes() {
            return Math.pow(probability / (1.01 - probability), 2);
        }
    }

    static LikelyRelations of(List<RelationMatch> matches, ToDoubleFunction<RelationMatch> probability) {
        return new LikelyRelations(matches.stream()
                .map(match -> new Likely(match, probability.applyAsDouble(match)))
                .sorted(Comparator.comparingDouble(Likely::probability).reversed())
                .limit(MOST)
                .toList());
    }

    Stream<Wording> wordings() {
        return all.stream().flatMap(each -> each.relation().wordings());
    }

    /** The likeliest relation of which a phrase is always true. */
    Optional<Likely> saidAs(Phrase phrase) {
        return all.stream().filter(each -> each.relation().placeOf(phrase) >= 0).findFirst();
    }

    /** The probability of the likeliest relation that passes a test; 0 if none does. */
    double best(Predicate<Entry> test) {
        return all.stream()
                .filter(each -> test.test(each.relation()))
                .mapToDouble(Likely::probability)
                .findFirst()
                .orElse(0);
    }

    /** The share of the votes that the relations which pass a test have. */
    double votes(Predicate<Entry> test) {
        double passed = 0;
        double total = 1e-3;
        for (Likely each : all) {
            total += each.votes();
            passed += test.test(each.relation()) ? each.votes() : 0;
        }
        return passed / total;
    }
}
