package org.verbena.training.evidence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.training.mining.PhraseCount;

/** The phrases of all sentences, whichever entities they stood between. */
public final class CorpusPhrases {
    /** A phrase that is this many times rarer than the same words in the other voice is taken for a tagging error. */
    private static final int MISTAG_RATIO = 5;

    /** In a corpus of more phrases than this, one must be seen with several arguments, as ReVerb demands. */
    private static final int SMALL_CORPUS = 5000;

    private static final double MIN_ARGUMENTS = 2.5;
    private static final PhraseCount UNSEEN = new PhraseCount();

    private final Map<Phrase, Phrase> corrections = new HashMap<>();
    private final Map<Phrase, PhraseCount> phraseCounts = new HashMap<>();
    private final Map<String, Integer> countsByHead = new HashMap<>();
    private final Map<String, List<Phrase>> byLemma = new HashMap<>();

    private CorpusPhrases() {}

    public static CorpusPhrases index(Map<Phrase, PhraseCount> corpus) {
        CorpusPhrases phrases = new CorpusPhrases();
        phrases.addAll(corpus);
        return phrases;
    }

    private void addAll(Map<Phrase, PhraseCount> corpus) {
        corpus.forEach((phrase, phraseCount) -> findCorrection(phrase, phraseCount, corpus));
        corpus.forEach((phrase, phraseCount) -> phraseCounts
                .computeIfAbsent(corrected(phrase), each -> new PhraseCount())
                .merge(phraseCount));
        phraseCounts.forEach((phrase, phraseCount) -> {
            countsByHead.merge(headKey(phrase), phraseCount.count(), Integer::sum);
            if (corpus.size() < SMALL_CORPUS || phraseCount.distinctRights() >= MIN_ARGUMENTS) {
                lemmas(phrase)
                        .forEach(lemma -> byLemma.computeIfAbsent(lemma, each -> new ArrayList<>())
                                .add(phrase));
            }
        });
        Comparator<Phrase> commonFirst =
                Comparator.comparingInt((Phrase phrase) -> -count(phrase)).thenComparing(Comparator.naturalOrder());
        byLemma.values().forEach(phrases -> phrases.sort(commonFirst));
    }

    /** The lemmas of a phrase's head, with its main word first. */
    public static List<String> lemmas(Phrase phrase) {
        List<String> words = Words.split(phrase.head().toLowerCase(Locale.ROOT));
        List<String> lemmas = new ArrayList<>(words.size());
        int main = phrase.frame().isVerbal() ? 0 : words.size() - 1;
        boolean participle = phrase.frame() == Frame.ADJECTIVE_PP;
        lemmas.add(participle ? WordNet.get().lemma(words.get(main), PartOfSpeech.VERB) : words.get(main));
        for (int i = 0; i < words.size(); i++) {
            String lemma = i == main ? "" : WordNet.get().lemma(words.get(i), PartOfSpeech.NOUN);
            if (i != main && !lemmas.contains(lemma)) {
                lemmas.add(lemma);
            }
        }
        return lemmas;
    }

    /** The forward phrase that a mined one stands for: "based in" for "base in". */
    Phrase corrected(Phrase forward) {
        return corrections.getOrDefault(forward, forward);
    }

    /** The uses of a phrase's words, in either direction. */
    public PhraseCount phraseCount(Phrase phrase) {
        return phraseCounts.getOrDefault(phrase.direction() == Direction.FORWARD ? phrase : phrase.reversed(), UNSEEN);
    }

    public int count(Phrase phrase) {
        return phraseCount(phrase).count();
    }

    /** How usual the phrase's preposition or voice is for its head, from 0 to 1. */
    public double markerShare(Phrase phrase) {
        return count(phrase) / (countsByHead.getOrDefault(headKey(phrase), 0) + 2.0);
    }

    /** The forward phrases that hold a lemma, the most common first. */
    public List<Phrase> withLemma(String lemma) {
        return byLemma.getOrDefault(lemma, List.of());
    }

    private void findCorrection(Phrase phrase, PhraseCount phraseCount, Map<Phrase, PhraseCount> corpus) {
        if (phrase.frame() == Frame.ADJECTIVE_PP && !phrase.marker().isEmpty()) {
            String verb = WordNet.get().lemma(phrase.head(), PartOfSpeech.VERB);
            Phrase active = new Phrase(Frame.INTRANSITIVE_PP, verb, phrase.marker(), Direction.FORWARD);
            int actives = corpus.getOrDefault(active, UNSEEN).count();
            if (actives >= MISTAG_RATIO * phraseCount.count()) {
                corrections.put(phrase, active);
            } else if (actives > 0 && phraseCount.count() >= MISTAG_RATIO * actives) {
                corrections.merge(active, phrase, (one, other) -> one.compareTo(other) < 0 ? one : other);
            }
        }
    }

    private static String headKey(Phrase phrase) {
        return phrase.frame().isVerbal() ? "to " + phrase.head() : phrase.head();
    }
}
