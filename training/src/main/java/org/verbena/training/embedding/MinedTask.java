package org.verbena.training.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.embedding.EmbeddingData.Mined;

/**
 * Trains on the mined phrases. Text that mentions both ends of a triple often says something else about them, so
 * each phrase is set against the properties it is less typical of, and each property against its own less typical
 * phrases.
 */
final class MinedTask implements Task {
    /** Added to a property's mentions, so that one sentence does not make a phrase typical of a rare property. */
    private static final double SMOOTHING = 30;

    /** A negative is at most this typical, compared with its positive. */
    private static final double MAX_NEGATIVE_RATIO = 0.5;

    private static final int EXAMPLES_PER_PROPERTY = 1500;
    private static final int EXAMPLES_PER_MENTION = 4;

    // The shares of the kinds of negative, tuned on the development lexicon.
    private static final double NEAR_MISS_SHARE = 0.3;
    private static final double OTHER_PROPERTY_SHARE = 0.2;
    private static final double HARD_NEGATIVE_SHARE = 0.8;

    private final PropertyRows properties;
    private final List<List<Association>> byProperty = new ArrayList<>();
    private final List<Association> examples = new ArrayList<>();

    private MinedTask(PropertyRows properties) {
        this.properties = properties;
    }

    static MinedTask of(List<Mined> mined, Symbols symbols, PropertyRows properties) {
        MinedTask task = new MinedTask(properties);
        List<Map<Phrase, Long>> counts = new ArrayList<>();
        properties.nodes().forEach(property -> counts.add(new LinkedHashMap<>()));
        for (Mined each : mined) {
            counts.get(properties.number(each.property())).merge(each.phrase(), (long) each.count(), Long::sum);
        }
        Map<Phrase, MinedPhrase> byPhrase = new LinkedHashMap<>();
        for (int property = 0; property < counts.size(); property++) {
            long total = counts.get(property).values().stream().reduce(0L, Long::sum);
            List<Association> links = new ArrayList<>();
            for (Map.Entry<Phrase, Long> count : counts.get(property).entrySet()) {
                MinedPhrase text =
                        byPhrase.computeIfAbsent(count.getKey(), phrase -> new MinedPhrase(symbols.bag(phrase)));
                links.add(text.link(property, count.getValue(), count.getValue() / (total + SMOOTHING)));
            }
            task.byProperty.add(links);
        }
        Map<String, List<MinedPhrase>> byHead = new HashMap<>();
        for (Phrase phrase : List.copyOf(byPhrase.keySet())) {
            byPhrase.computeIfAbsent(phrase.reversed(), reversed -> new MinedPhrase(symbols.bag(reversed)));
        }
        byPhrase.forEach((phrase, text) -> {
            text.variants = byHead.computeIfAbsent(phrase.head(), head -> new ArrayList<>());
            text.variants.add(text);
            text.reversed = byPhrase.getOrDefault(phrase.reversed(), text);
        });
        task.byProperty.forEach(task::addExamples);
        return task;
    }

    /** Shares out a property's examples by how typical each phrase is, as far as its mentions warrant. */
    private void addExamples(List<Association> links) {
        double total = links.stream().mapToDouble(Association::typicality).sum();
        for (Association link : links) {
            long share = Math.round(EXAMPLES_PER_PROPERTY * link.typicality() / total);
            for (long i = Math.min(EXAMPLES_PER_MENTION * link.count(), share); i > 0; i--) {
                examples.add(link);
            }
        }
    }

    @Override
    public int size() {
        return examples.size();
    }

    @Override
    public @Nullable Contrast draw(int example, SplittableRandom random) {
        Association link = examples.get(example);
        double kind = random.nextDouble();
        if (kind < NEAR_MISS_SHARE) {
            return againstNearMiss(link, random);
        }
        boolean hard = random.nextDouble() < HARD_NEGATIVE_SHARE;
        return kind < NEAR_MISS_SHARE + OTHER_PROPERTY_SHARE
                ? againstProperty(link, hard, random)
                : againstPhrase(link, hard, random);
    }

    /** The phrase reversed, with another preposition, or with a word too many, which a sum of words would favour. */
    private @Nullable Contrast againstNearMiss(Association link, SplittableRandom random) {
        MinedPhrase text = link.text();
        int[] property = properties.bag(link.property());
        if (random.nextInt(3) == 0) {
            int[] other = any(random.nextBoolean() ? byProperty.get(link.property()) : examples, random)
                    .text()
                    .words;
            int[] longer = Symbols.union(text.words, Arrays.copyOf(other, Math.min(1, other.length)));
            return longer.length == text.words.length ? null : new Contrast(property, text.words, longer);
        }
        MinedPhrase miss =
                random.nextBoolean() ? text.reversed : text.variants.get(random.nextInt(text.variants.size()));
        return miss.typicalityFor(link.property()) < MAX_NEGATIVE_RATIO * link.typicality()
                ? new Contrast(property, text.words, miss.words)
                : null;
    }

    private @Nullable Contrast againstProperty(Association link, boolean hard, SplittableRandom random) {
        List<Association> sharers = link.text().links;
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            int rival = hard && draw < MAX_DRAWS / 2 ? any(sharers, random).property() : properties.any(random);
            if (link.text().typicalityFor(rival) < MAX_NEGATIVE_RATIO * link.typicality()) {
                return new Contrast(link.text().words, properties.bag(link.property()), properties.bag(rival));
            }
        }
        return null;
    }

    private @Nullable Contrast againstPhrase(Association link, boolean hard, SplittableRandom random) {
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            MinedPhrase rival = hard && draw < MAX_DRAWS / 2
                    ? any(byProperty.get(link.property()), random).text()
                    : any(examples, random).text();
            if (rival.typicalityFor(link.property()) < MAX_NEGATIVE_RATIO * link.typicality()) {
                return new Contrast(properties.bag(link.property()), link.text().words, rival.words);
            }
        }
        return null;
    }

    private static Association any(List<Association> links, SplittableRandom random) {
        return links.get(random.nextInt(links.size()));
    }

    /** A phrase's words, and the properties it was found for, in the order of their numbers. */
    private static final class MinedPhrase {
        private final int[] words;
        private final List<Association> links = new ArrayList<>();
        private double highestShare;
        private MinedPhrase reversed = this;

        /** The phrases with the same head. */
        private List<MinedPhrase> variants = List.of();

        MinedPhrase(int[] words) {
            this.words = words;
        }

        Association link(int property, long count, double share) {
            Association link = new Association(property, this, count, share);
            links.add(link);
            highestShare = Math.max(highestShare, share);
            return link;
        }

        double typicalityFor(int property) {
            for (Association link : links) {
                if (link.property() == property) {
                    return link.typicality();
                }
            }
            return 0;
        }
    }

    private record Association(int property, MinedPhrase text, long count, double share) {
        /** The phrase's share of the property's mentions, marked down if it belongs more to another property. */
        double typicality() {
            return share * share / text.highestShare;
        }
    }
}
