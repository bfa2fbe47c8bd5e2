package org.verbena.training.evidence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.mining.Linkage.Link;
import org.verbena.training.mining.MinedCounts;
import org.verbena.training.mining.MinedCounts.Use;

/**
 * Shares out the mined uses among properties. Someone who was born and died in one town lends "born in" to both
 * properties; expectation maximisation gives each such use to the property that has the phrase on its own.
 */
public final class Attribution {
    /** The iterations are few, so that two properties that nearly always go together both keep their phrases. */
    private static final int EM_ITERATIONS = 4;

    private final Map<String, PropertyUses> byProperty = new HashMap<>();
    private final Map<Phrase, Integer> linkedCounts = new HashMap<>();

    private Attribution() {}

    public static Attribution estimate(MinedCounts counts, CorpusPhrases corpus) {
        Attribution attribution = new Attribution();
        Map<String, Map<Phrase, PhraseUse>> uses = new HashMap<>();
        Map<String, Integer> usesByProperty = new HashMap<>();
        List<SharedUse> shared = new ArrayList<>();
        counts.uses().forEach((use, phraseCount) -> {
            Phrase phrase = corpus.corrected(use.phrase());
            List<PhraseUse> claimants = new ArrayList<>();
            for (Link link : use.linkage().links()) {
                PhraseUse claimant = useOf(link, phrase, uses);
                claimant.phraseCount.merge(link.direction() == Direction.FORWARD ? phraseCount : phraseCount.swapped());
                usesByProperty.merge(link.property(), phraseCount.count(), Integer::sum);
                claimants.add(claimant);
            }
            attribution.linkedCounts.merge(undirected(phrase), phraseCount.count(), Integer::sum);
            shared.add(new SharedUse(use, phraseCount.count(), claimants, new double[claimants.size()]));
        });
        counts.typedUses().forEach((typed, count) -> {
            for (Link link : typed.use().linkage().links()) {
                String types = link.direction() == Direction.FORWARD ? typed.leftTypes() : typed.rightTypes();
                useOf(link, corpus.corrected(typed.use().phrase()), uses)
                        .subjectTypes
                        .merge(types, count, Integer::sum);
            }
        });
        // Sums of doubles depend on their order.
        shared.sort(Comparator.comparing(SharedUse::use, Use.ORDER));
        shareOut(shared, usesByProperty);
        uses.forEach((property, phrases) -> attribution.byProperty.put(property, new PropertyUses(phrases)));
        return attribution;
    }

    public PropertyUses of(String property) {
        return byProperty.getOrDefault(property, PropertyUses.NONE);
    }

    /** How often a phrase stood between any two related entities, in either direction. */
    public int linkedCount(Phrase phrase) {
        return linkedCounts.getOrDefault(undirected(phrase), 0);
    }

    private static void shareOut(List<SharedUse> shared, Map<String, Integer> usesByProperty) {
        for (int round = 0; round <= EM_ITERATIONS; round++) {
            for (SharedUse use : shared) {
                List<Link> links = use.use().linkage().links();
                for (int i = 0; i < links.size(); i++) {
                    double rate = use.claimants().get(i).attributed
                            / usesByProperty.getOrDefault(links.get(i).property(), 1);
                    use.claims()[i] = round == 0 ? 1 : rate;
                }
            }
            shared.forEach(use -> use.claimants().forEach(claimant -> claimant.attributed = 0));
            shared.forEach(SharedUse::distribute);
        }
    }

    private static PhraseUse useOf(Link link, Phrase phrase, Map<String, Map<Phrase, PhraseUse>> uses) {
        return uses.computeIfAbsent(link.property(), each -> new HashMap<>())
                .computeIfAbsent(
                        link.direction() == Direction.FORWARD ? phrase : phrase.reversed(), each -> new PhraseUse());
    }

    private static Phrase undirected(Phrase phrase) {
        Phrase reversed = phrase.reversed();
        return phrase.compareTo(reversed) < 0 ? phrase : reversed;
    }

    private record SharedUse(Use use, int count, List<PhraseUse> claimants, double[] claims) {
        void distribute() {
            double total = 0;
            for (double claim : claims) {
                total += claim;
            }
            for (int i = 0; i < claims.length; i++) {
                claimants.get(i).attributed += count * claims[i] / total;
            }
        }
    }
}
