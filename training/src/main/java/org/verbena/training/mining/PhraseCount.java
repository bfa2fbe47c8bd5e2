package org.verbena.training.mining;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.verbena.core.lexicon.Evidence.Attestation;
import org.verbena.core.lexicon.Evidence.Span;
import org.verbena.english.phrase.Usage.Article;
import org.verbena.english.phrase.Usage.Tense;
import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelOutput;
import org.verbena.training.extraction.Extraction;

/** The uses of one phrase. Counts merge to the same result in any order. */
public final class PhraseCount {
    /** Sentences that show both entities and are short come first. */
    public static final Comparator<Attestation> BEST_FIRST = Comparator.comparingInt(PhraseCount::awkwardness)
            .thenComparing(Attestation::sentence)
            .thenComparing(Attestation::source)
            .thenComparingInt(attestation -> attestation.subject().start())
            .thenComparingInt(attestation -> attestation.object().start());

    public static final int MOST_ATTESTATIONS = 3;

    private static final int IDEAL_LENGTH = 70;
    private static final int ARTICLES = Article.values().length;

    /** Uses by article, then by tense. */
    private int[] votes = new int[ARTICLES + Tense.values().length];

    // One bit for each argument, by its hash: enough to estimate how many were distinct.
    private long lefts;
    private long rights;
    private List<Attestation> attestations = List.of();

    void add(Extraction relation, int rightHash) {
        votes[relation.article().ordinal()]++;
        if (relation.tense() != null) {
            votes[ARTICLES + relation.tense().ordinal()]++;
        }
        rights |= 1L << HashCommon.murmurHash3(rightHash);
    }

    void addLeft(int hash) {
        lefts |= 1L << HashCommon.murmurHash3(hash);
    }

    void attest(Attestation attestation) {
        if (attestations.size() < MOST_ATTESTATIONS
                || BEST_FIRST.compare(attestation, attestations.get(MOST_ATTESTATIONS - 1)) < 0) {
            attestations = Stream.concat(attestations.stream(), Stream.of(attestation))
                    .distinct()
                    .sorted(BEST_FIRST)
                    .limit(MOST_ATTESTATIONS)
                    .toList();
        }
    }

    public PhraseCount merge(PhraseCount other) {
        Arrays.setAll(votes, i -> votes[i] + other.votes[i]);
        lefts |= other.lefts;
        rights |= other.rights;
        other.attestations.forEach(this::attest);
        return this;
    }

    /** The same uses with their two entities swapped. */
    public PhraseCount swapped() {
        PhraseCount swapped = new PhraseCount();
        swapped.votes = votes.clone();
        swapped.lefts = rights;
        swapped.rights = lefts;
        attestations.forEach(
                each -> swapped.attest(new Attestation(each.sentence(), each.source(), each.object(), each.subject())));
        return swapped;
    }

    public int count() {
        return votes[0] + votes[1] + votes[2];
    }

    public int count(Article article) {
        return votes[article.ordinal()];
    }

    public int count(Tense tense) {
        return votes[ARTICLES + tense.ordinal()];
    }

    public double distinctLefts() {
        return distinct(lefts);
    }

    public double distinctRights() {
        return distinct(rights);
    }

    /** An attestation's subject is the entity on the phrase's left. */
    public List<Attestation> attestations() {
        return attestations;
    }

    void write(ModelOutput out) {
        out.writeInts(votes);
        out.writeLong(lefts);
        out.writeLong(rights);
        out.writeList(attestations, attestation -> attestation.write(out));
    }

    static PhraseCount read(ModelInput in) {
        PhraseCount phraseCount = new PhraseCount();
        phraseCount.votes = in.readInts();
        phraseCount.lefts = in.readLong();
        phraseCount.rights = in.readLong();
        phraseCount.attestations = in.readList(() -> Attestation.read(in));
        return phraseCount;
    }

    /** Linear counting, which levels off near 300. */
    private static double distinct(long bits) {
        return -Long.SIZE * Math.log((Long.SIZE + 0.5 - Long.bitCount(bits)) / (Long.SIZE + 0.5));
    }

    private static int awkwardness(Attestation attestation) {
        boolean implied = attestation.subject().equals(Span.IMPLIED)
                || attestation.object().equals(Span.IMPLIED);
        return Math.abs(attestation.sentence().length() - IDEAL_LENGTH) + (implied ? IDEAL_LENGTH : 0);
    }
}
