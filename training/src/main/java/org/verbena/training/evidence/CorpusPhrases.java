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
    /** A form so much rarer than its twin in the other voice is taken for the tagger's slip. */
    private static final int SLIP_RATIO = 5;

    /** In a corpus of more phrases than this, one must be seen with several arguments, as ReVerb demands. */
    private static final int SMALL_CORPUS = 5000;

    private static final double FEWEST_ARGUMENTS = 2.5;
    private static final PhraseCount UNSEEN = new PhraseCount();

    private final Map<Phrase, Phrase> slips = new HashMap<>();
    private final Map<Phrase, PhraseCount> tallies = new HashMap<>();
    private final Map<String, Integer> byHead = new HashMap<>();
    private final Map<String, List<Phrase>> byLemma = new HashMap<>();

    public CorpusPhrases(Map<Phrase, PhraseCount> corpus) {
        corpus.forEach((phrase, tally) -> noteSlip(phrase, tally, corpus));
        corpus.forEach((phrase, tally) -> tallies.computeIfAbsent(corrected(phrase), each -> new PhraseCount())
                .merge(tally));
        tallies.forEach((phrase, tally) -> {
            byHead.merge(headKey(phrase), tally.count(), Integer::sum);
            if (corpus.size() < SMALL_CORPUS || tally.distinctRights() >= FEWEST_ARGUMENTS) {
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
        return slips.getOrDefault(forward, forward);
    }

    /** The uses of a phrase's words, in either direction. */
    public PhraseCount tally(Phrase phrase) {
        return tallies.getOrDefault(phrase.direction() == Direction.FORWARD ? phrase : phrase.reversed(), UNSEEN);
    }

    public int count(Phrase phrase) {
        return tally(phrase).count();
    }

    /** How usual the phrase's preposition or voice is for its head, from 0 to 1. */
    public double markerShare(Phrase phrase) {
        return count(phrase) / (byHead.getOrDefault(headKey(phrase), 0) + 2.0);
    }

    /** The forward phrases that hold a lemma, the most common first. */
    public List<Phrase> holding(String lemma) {
        return byLemma.getOrDefault(lemma, List.of());
    }

    private void noteSlip(Phrase phrase, PhraseCount tally, Map<Phrase, PhraseCount> corpus) {
        if (phrase.frame() == Frame.ADJECTIVE_PP && !phrase.marker().isEmpty()) {
            String verb = WordNet.get().lemma(phrase.head(), PartOfSpeech.VERB);
            Phrase active = new Phrase(Frame.INTRANSITIVE_PP, verb, phrase.marker(), Direction.FORWARD);
            int actives = corpus.getOrDefault(active, UNSEEN).count();
            if (actives >= SLIP_RATIO * tally.count()) {
                slips.put(phrase, active);
            } else if (actives > 0 && tally.count() >= SLIP_RATIO * actives) {
                slips.merge(active, phrase, (one, other) -> one.compareTo(other) < 0 ? one : other);
            }
        }
    }

    private static String headKey(Phrase phrase) {
        return phrase.frame().isVerbal() ? "to " + phrase.head() : phrase.head();
    }
}
