package org.verbena.training.ranking;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.apache.jena.graph.Node;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.name.Rule;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.evidence.CorpusPhrases;
import org.verbena.training.evidence.Neighbours.NeighbourShares;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PhraseEvidence.PhraseFacts;
import org.verbena.training.evidence.PhraseUse;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;
import org.verbena.training.evidence.RelatedWords.Tie;
import smile.math.MathEx;

/** Finds one property's candidates and reads their signals. */
public final class SignalReader {
    private static final int SIGNALS = Signal.values().length;
    private static final int PHRASES_IN_CENTROID = 10;
    private static final double WEAK_PRIOR = 0.3;

    private final PhraseEvidence evidence;
    private final PropertyProfile property;
    private final PropertyUses uses;
    private final NameWords name;
    private final NeighbourShares neighbours;
    private final CompetingProperties rivals;
    private final Map<Phrase, Double> paraphrases;
    private final Map<String, Double> nameMarkers = new HashMap<>();
    private final Map<Phrase, NamePhrase> namePhrases = new HashMap<>();
    private final Map<String, Double> nameLemmas = new HashMap<>();
    private final Set<String> rangeWords = new HashSet<>();
    private final Set<String> commentWords = new HashSet<>();
    private final float[] nameVector;
    private final float[] namePhraseVector;
    private final float[] textVector;
    private final double textSeen;
    private float[] values = new float[SIGNALS];

    private SignalReader(PhraseEvidence evidence, PropertyProfile property) {
        this.evidence = evidence;
        this.property = property;
        this.uses = evidence.uses(property.iri());
        this.name = new NameWords(property.name(), evidence.relatedWords());
        this.neighbours = evidence.neighbours().sharesFor(property);
        this.rivals = new CompetingProperties(evidence, property);
        this.paraphrases = Paraphrases.of(evidence, property);
        this.textSeen = logScaled(uses.total(), 1000);
        this.nameVector = evidence.vector(property.name());
        this.namePhraseVector = new float[nameVector.length];
        this.textVector = new float[nameVector.length];
        for (NamePhrase each : property.namePhrases()) {
            namePhrases.putIfAbsent(each.phrase(), each);
            nameLemmas.merge(CorpusPhrases.lemmas(each.phrase()).get(0), each.prior(), Math::max);
            if (each.phrase().frame() != Frame.NOUN_PP) {
                nameMarkers.merge(syntax(each.phrase()), each.prior(), Math::max);
            }
            addTo(namePhraseVector, each.phrase(), each.prior());
        }
        uses.phrases().stream()
                .limit(PHRASES_IN_CENTROID)
                .forEach(phrase -> addTo(textVector, phrase, uses.share(phrase)));
        toUnitLength(namePhraseVector);
        property.rangeNames().forEach(range -> rangeWords.add(Words.last(Words.split(range))));
        for (String word : WordVectors.words(property.comment())) {
            commentWords.add(WordNet.get().lemma(word, PartOfSpeech.NOUN));
            commentWords.add(WordNet.get().lemma(word, PartOfSpeech.VERB));
        }
    }

    /** Every candidate of a property, in the phrases' own order. */
    public static List<Signals> read(
            PhraseEvidence evidence, PropertyProfile property, ToDoubleBiFunction<Node, Phrase> embedding) {
        SignalReader reader = new SignalReader(evidence, property);
        List<Signals> candidates =
                CandidateFinder.find(evidence, property, reader.name, reader.neighbours, reader.paraphrases.keySet())
                        .stream()
                        .map(phrase -> reader.read(phrase, embedding))
                        .toList();
        double best = candidates.stream().mapToDouble(Signals::dot).max().orElse(0);
        // Dot products have no common scale, so each is set against the property's best.
        for (Signals candidate : candidates) {
            candidate.values()[Signal.EMBEDDING.ordinal()] = best > 0 ? (float) Math.max(0, candidate.dot() / best) : 0;
        }
        return candidates;
    }

    private Signals read(Phrase phrase, ToDoubleBiFunction<Node, Phrase> embedding) {
        values = new float[SIGNALS];
        PhraseFacts facts = evidence.about(phrase);
        PhraseUse use = uses.of(phrase);
        double attested = Math.sqrt(Math.min(1, 4 * uses.share(phrase)));
        readName(phrase, facts, attested);
        double relatedness = readWords(phrase, facts, attested);
        readText(phrase, facts, use);
        readNeighbours(phrase, facts, use);
        readForm(phrase, facts);
        readVectors(facts, attested);
        boolean lexical = facts.corpusCount() > 0 && facts.lemmas().stream().anyMatch(name::isLexical);
        boolean leaked = relatedness == 0 && !namePhrases.containsKey(phrase) && rivals.own(phrase);
        return new Signals(phrase, values, (float) embedding.applyAsDouble(property.node(), phrase), lexical, leaked);
    }

    private void readName(Phrase phrase, PhraseFacts facts, double attested) {
        NamePhrase named = namePhrases.get(phrase);
        if (named != null) {
            set(Signal.FROM_NAME, true);
            set(Signal.NAME_PRIOR, named.prior());
            set(Signal.LITERAL_NAME, named.rule().isLiteral() ? named.prior() : 0);
            set(Signal.BEST_NAME, named.equals(property.namePhrases().get(0)));
            set(Signal.NAME_WITH_TEXT, textSeen);
            set(Signal.NAME_ATTESTED, attested);
            // "season of" for "player season" has lost what the name was about, unless the text bears it out.
            set(Signal.BARE_HEAD, named.rule() == Rule.HEAD_NOUN && named.prior() < WEAK_PRIOR ? 1 - attested : 0);
            set(
                    Signal.NAME_UNSAID,
                    uses.of(phrase).count() == 0 ? textSeen * logScaled(facts.corpusCount(), 10_000) : 0);
        } else {
            set(Signal.NAME_REVERSED, namePhrases.containsKey(phrase.reversed()) ? 1 - property.symmetry() : 0);
            set(Signal.NAME_MARKER, nameMarkers.getOrDefault(syntax(phrase), 0.0));
            set(Signal.NAME_LEMMA, nameLemmas.getOrDefault(facts.lemmas().get(0), 0.0));
        }
    }

    /** Returns how closely the phrase's main word is tied to the name in one step. */
    private double readWords(Phrase phrase, PhraseFacts facts, double attested) {
        String main = facts.lemmas().get(0);
        double same = name.strength(Tie.SAME, main);
        double derivation = same > 0 ? 0 : name.strength(Tie.DERIVATION, main);
        double synonym =
                Math.max(same > 0 ? 0 : name.strength(Tie.SYNONYM, main), name.strength(Tie.SYNONYM, phrase.head()));
        double closest = Math.max(same, Math.max(derivation, synonym));
        double twoSteps = closest > 0 ? 0 : name.strength(Tie.TWO_STEPS, main);
        set(Signal.SAME_WORD, same);
        set(Signal.NAME_COVERED, name.coverage(facts.lemmas()));
        set(Signal.DERIVATION, derivation);
        set(Signal.SYNONYM, synonym);
        set(Signal.TWO_STEPS, twoSteps);
        set(Signal.PARAPHRASE, paraphrases.getOrDefault(phrase, 0.0));
        set(Signal.RELATED_AND_ATTESTED, Math.max(closest, twoSteps / 2) * attested);
        set(Signal.RELATED_NOUN_OF, isNounOfInverse(phrase) ? closest : 0);
        set(
                Signal.FOREIGN_WORDS,
                !namePhrases.containsKey(phrase)
                        && facts.lemmas().stream().skip(1).anyMatch(lemma -> !name.isLexical(lemma)));
        set(Signal.RANGE_WORD, rangeWords.contains(main));
        set(Signal.COMMENT_WORD, same == 0 && commentWords.contains(main));
        return closest;
    }

    private void readText(Phrase phrase, PhraseFacts facts, PhraseUse use) {
        set(Signal.TEXT_SEEN, textSeen);
        if (uses.total() == 0) {
            return;
        }
        int reversed = uses.of(phrase.reversed()).count();
        set(Signal.LEMMA_SHARE, Math.sqrt(uses.share(facts.lemmas().get(0))));

        set(Signal.DIRECTION, (use.count() - reversed) / (use.count() + reversed + 2.0));
        if (use.count() > 0) {
            set(Signal.ATTESTED, true);
            set(Signal.USES, logScaled(use.attributed(), 1000));
            set(Signal.SHARE, Math.sqrt(uses.share(phrase)));
            set(
                    Signal.SHARE_OF_BEST,
                    use.attributed() / (uses.of(uses.phrases().get(0)).attributed() + 1));
            set(
                    Signal.DISTINCT_ENTITIES,
                    logScaled(
                            Math.min(
                                    use.phraseCount().distinctLefts(),
                                    use.phraseCount().distinctRights()),
                            100));
            set(Signal.SPECIFICITY, Math.sqrt(use.attributed() / (facts.linkedCount() + 5.0)));
        }
    }

    private void readNeighbours(Phrase phrase, PhraseFacts facts, PhraseUse use) {
        set(Signal.KEPT_FROM_RIVALS, use.attributed() / (use.count() + 1.0));
        set(Signal.RELATIVES_SHARE, Math.sqrt(neighbours.byRelatives().getOrDefault(phrase, 0.0)));
        set(Signal.SAME_CLASSES_SHARE, Math.sqrt(neighbours.byClasses().getOrDefault(phrase, 0.0)));
        set(Signal.SIMILAR_NAMES_SHARE, Math.sqrt(neighbours.byName().getOrDefault(phrase, 0.0)));
        set(Signal.SPREAD, logScaled(facts.spread(), 50));
        set(Signal.SAID_BY_RIVAL, namePhrases.containsKey(phrase) ? 0 : rivals.namePrior(phrase));
    }

    private void readForm(Phrase phrase, PhraseFacts facts) {
        boolean forward = phrase.direction() == Direction.FORWARD;
        set(Signal.TRANSITIVE, phrase.frame() == Frame.TRANSITIVE);
        set(Signal.PASSIVE, phrase.frame() == Frame.PASSIVE);
        set(Signal.VERB_PREPOSITION, phrase.frame() == Frame.INTRANSITIVE_PP);
        set(Signal.ADJECTIVE, phrase.frame() == Frame.ADJECTIVE_PP);
        set(Signal.NOUN_OF_INVERSE, isNounOfInverse(phrase));
        set(Signal.OTHER_INVERSE, !forward && !isNounOfInverse(phrase));
        set(Signal.CLASS_NOUN, forward && facts.classNoun());

        set(Signal.COMPOUND, facts.lemmas().size() > 1);
        set(Signal.CORPUS_USES, logScaled(facts.corpusCount(), 10_000));
        set(Signal.USUAL_MARKER, Math.sqrt(facts.markerShare()));
        set(Signal.DATATYPE, property.datatype());
    }

    private void readVectors(PhraseFacts facts, double attested) {
        double toNamePhrases = MathEx.dot(namePhraseVector, facts.vector());
        set(Signal.NAME_COSINE, MathEx.dot(nameVector, facts.vector()));
        set(Signal.NAME_PHRASE_COSINE, toNamePhrases);
        set(Signal.TEXT_COSINE, uses.total() == 0 ? 0 : MathEx.dot(textVector, facts.vector()));
        set(Signal.COSINE_AND_ATTESTED, toNamePhrases * attested);
    }

    private static String syntax(Phrase phrase) {
        return phrase.marker().isEmpty() ? phrase.frame().name() : phrase.marker();
    }

    private static boolean isNounOfInverse(Phrase phrase) {
        return phrase.frame() == Frame.NOUN_PP
                && phrase.direction() == Direction.INVERSE
                && phrase.marker().equals("of");
    }

    private void addTo(float[] sum, Phrase phrase, double weight) {
        float[] vector = evidence.vector(phrase.head());
        for (int i = 0; i < sum.length; i++) {
            sum[i] += (float) weight * vector[i];
        }
    }

    private static void toUnitLength(float[] vector) {
        if (MathEx.norm(vector) > 0) {
            float length = MathEx.norm(vector);
            for (int i = 0; i < vector.length; i++) {
                vector[i] /= length;
            }
        }
    }

    /** A count on a log scale that reaches 1 at {@code many}, and stays there however large the corpus. */
    private static double logScaled(double count, double many) {
        return Math.min(1, Math.log1p(count) / Math.log1p(many));
    }

    private void set(Signal signal, double value) {
        values[signal.ordinal()] = (float) value;
    }

    private void set(Signal signal, boolean value) {
        set(signal, value ? 1 : 0);
    }
}
