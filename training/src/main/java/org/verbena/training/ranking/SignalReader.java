package org.verbena.training.ranking;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.verbena.english.Kind;
import org.verbena.english.PartOfSpeech;
import org.verbena.english.WordNet;
import org.verbena.english.Words;
import org.verbena.english.name.NamePhrase;
import org.verbena.english.name.Rule;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.english.thesaurus.ValueKind;
import org.verbena.english.vectors.WordVectors;
import org.verbena.training.evidence.CorpusPhrases;
import org.verbena.training.evidence.Neighbours.NeighbourShares;
import org.verbena.training.evidence.PhraseEvidence;
import org.verbena.training.evidence.PhraseEvidence.PhraseFacts;
import org.verbena.training.evidence.PhraseUse;
import org.verbena.training.evidence.PropertyProfile;
import org.verbena.training.evidence.PropertyUses;
import org.verbena.training.evidence.RelatedWords.Tie;
import org.verbena.training.evidence.RelationName;
import org.verbena.training.evidence.ThesaurusIndex.Entry;
import org.verbena.training.ranking.EmbeddingScores.Halves;
import smile.math.MathEx;

/** Finds one property's candidates and reads their signals. */
final class SignalReader {
    private static final int SIGNALS = Signal.values().length;
    private static final int PHRASES_IN_CENTROID = 10;

    private final PhraseEvidence evidence;
    private final PropertyProfile property;
    private final PropertyUses uses;
    private final EmbeddingScores embedding;
    private final Halves propertyVector;
    private final LikelyRelations relations;
    private final Set<String> relationHeads = new HashSet<>();
    private final Set<Phrase> aliasPhrases = new HashSet<>();
    private final Map<Phrase, Usage> usages = new HashMap<>();
    private final Map<String, Double> subjectNouns;
    private final Map<String, Double> objectNouns;
    private final double subjectsAlike;

    /** The words of the name, but for modifiers that only name the property's classes. */
    private final List<String> tellingWords;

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

    private SignalReader(
            PhraseEvidence evidence, PropertyProfile property, EmbeddingScores embedding, LikelyRelations relations) {
        this.embedding = embedding;
        this.propertyVector = embedding.of(property.node());
        this.relations = relations;
        this.evidence = evidence;
        this.property = property;
        this.uses = evidence.uses(property.iri());
        this.name = new NameWords(property.names().name(), evidence.relatedWords());
        this.neighbours = evidence.neighbours().sharesFor(property);
        this.rivals = new CompetingProperties(evidence, property);
        this.paraphrases = Paraphrases.of(evidence, property);
        this.subjectNouns = evidence.classes().byWord(property.subjectClasses());
        this.objectNouns = evidence.classes().byWord(property.objectClasses());
        this.subjectsAlike = Stream.of(Kind.values())
                .mapToDouble(property.kinds().subjects()::weight)
                .max()
                .orElse(0);
        List<String> words = RelationName.of(property.names().name()).lemmas();
        this.tellingWords = words.stream()
                .filter(word -> word.equals(Words.last(words)) || subjectNouns.getOrDefault(word, 0.0) < 0.5)
                .toList();
        this.textSeen = logScaled(uses.total(), 1000);
        this.nameVector = evidence.vector(property.names().name());
        this.namePhraseVector = new float[nameVector.length];
        this.textVector = new float[nameVector.length];
        relations.wordings().forEach(wording -> {
            usages.putIfAbsent(wording.phrase(), wording.usage());
            relationHeads.add(wording.phrase().head());
        });
        for (NamePhrase each : property.names().aliasPhrases()) {
            usages.putIfAbsent(each.phrase(), each.usage());
            aliasPhrases.add(each.phrase());
        }
        for (NamePhrase each : property.namePhrases()) {
            // A likely relation knows its tense and article better than the rules for names do.
            if (relations.best(relation -> relation.placeOf(each.phrase()) >= 0) < 0.5) {
                usages.put(each.phrase(), each.usage());
            }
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
        WordVectors.unit(namePhraseVector);
        property.rangeNames().forEach(range -> rangeWords.add(Words.last(Words.split(range))));
        for (String word : WordVectors.words(property.names().comment())) {
            commentWords.add(WordNet.get().lemma(word, PartOfSpeech.NOUN));
            commentWords.add(WordNet.get().lemma(word, PartOfSpeech.VERB));
        }
    }

    /** Every candidate of a property, in the phrases' own order. */
    static List<Signals> read(
            PhraseEvidence evidence, PropertyProfile property, EmbeddingScores embedding, LikelyRelations relations) {
        SignalReader reader = new SignalReader(evidence, property, embedding, relations);
        Set<Phrase> proposed = new HashSet<>(reader.paraphrases.keySet());
        proposed.addAll(reader.usages.keySet());
        List<Signals> candidates =
                CandidateFinder.find(evidence, property, reader.name, reader.neighbours, proposed).stream()
                        .map(reader::read)
                        .toList();
        // Dot products have no common scale, so each is set against the property's others.
        List<Signals> byDot = candidates.stream()
                .filter(candidate -> candidate.dot() > 0)
                .sorted(Comparator.comparingDouble(Signals::dot).reversed())
                .toList();
        for (int rank = 0; rank < byDot.size(); rank++) {
            float[] values = byDot.get(rank).values();
            values[Signal.EMBEDDING.ordinal()] =
                    byDot.get(rank).dot() / byDot.get(0).dot();
            values[Signal.EMBEDDING_RANK.ordinal()] = (float) (1 / Math.sqrt(1.0 + rank));
        }
        return candidates;
    }

    private Signals read(Phrase phrase) {
        values = new float[SIGNALS];
        PhraseFacts facts = evidence.about(phrase);
        PhraseUse use = uses.of(phrase);
        double attested = Math.sqrt(Math.min(1, 4 * uses.share(phrase)));
        readName(phrase, facts, attested);
        readThesaurus(phrase, attested);
        readLostWords(phrase, facts);
        double relatedness = readWords(phrase, facts, attested);
        readText(phrase, facts, use);
        readNeighbours(phrase, facts, use);
        set(Signal.LEAKED, relatedness == 0 && !namePhrases.containsKey(phrase) && rivals.own(phrase));
        readForm(phrase, facts);
        readVectors(facts, attested);
        float dot = readEmbedding(phrase);
        boolean lexical = facts.corpusCount() > 0 && facts.lemmas().stream().anyMatch(name::isLexical);
        return new Signals(phrase, Optional.ofNullable(usages.get(phrase)), values, dot, lexical);
    }

    private void readLostWords(Phrase phrase, PhraseFacts facts) {
        if (tellingWords.isEmpty()) {
            return;
        }
        List<String> lost = tellingWords.stream()
                .filter(word -> !facts.nameLemmas().contains(word) && !isTied(word, facts.lemmas()))
                .toList();
        List<RelationName> names = relations
                .saidAs(phrase)
                .map(likely -> likely.relation().names())
                .orElse(List.of());
        long unexplained = lost.stream()
                .filter(word -> names.stream().noneMatch(each -> each.lemmas().contains(word)))
                .count();
        set(Signal.NAME_LENGTH, logScaled(tellingWords.size() - 1, 4));
        set(Signal.NAME_LOST, (double) unexplained / tellingWords.size());
        set(Signal.DROPS_MODIFIER, unexplained > 0 && unexplained < tellingWords.size());
    }

    private boolean isTied(String word, List<String> lemmas) {
        Map<Tie, Map<String, Double>> ties = evidence.relatedWords().of(word);
        return lemmas.stream()
                .anyMatch(lemma -> ties.getOrDefault(Tie.SAME, Map.of()).containsKey(lemma)
                        || ties.getOrDefault(Tie.DERIVATION, Map.of()).containsKey(lemma));
    }

    private void readThesaurus(Phrase phrase, double attested) {
        set(Signal.BEST_RELATION, relations.best(relation -> true));
        set(
                Signal.BEST_RELATION_NAMED,
                !relations.all().isEmpty() && relations.all().get(0).match().value(MatchSignal.SAME_NAME) > 0);
        if (relationHeads.contains(phrase.head())) {
            readLikelyRelations(phrase, attested);
        }
        List<Entry> said = evidence.thesaurus().saidAs(phrase);
        List<Entry> narrowed = evidence.thesaurus().narrowedBy(phrase);
        set(Signal.RELATIONS_SAID, logScaled(said.size(), 50));
        set(Signal.USUALLY_NARROWER, narrowed.size() / (said.size() + narrowed.size() + 0.5));
        set(Signal.KINDS_SUIT, said.stream().mapToDouble(this::kindsFit).max().orElse(0));
    }

    private void readLikelyRelations(Phrase phrase, double attested) {
        relations.saidAs(phrase).ifPresent(likely -> {
            set(Signal.RELATION, likely.probability());
            set(
                    Signal.USUAL_FOR_RELATION,
                    likely.probability() / (1 + likely.relation().placeOf(phrase)));
            set(Signal.RELATION_NAMED, likely.match().value(MatchSignal.SAME_NAME));
            set(Signal.RELATION_IN_TEXT, likely.match().value(MatchSignal.TEXT_BREADTH));
            set(Signal.RELATION_KINDS, kindsFit(likely.relation()));
            set(Signal.RELATION_ATTESTED, likely.probability() * attested);
        });
        Predicate<Entry> narrowed = relation ->
                relation.narrower().stream().anyMatch(each -> each.phrase().equals(phrase));
        set(Signal.RELATION_VOTES, relations.votes(relation -> relation.placeOf(phrase) >= 0));
        set(Signal.NARROWS_RELATION, relations.best(narrowed));
        set(Signal.NARROWER_VOTES, relations.votes(narrowed));
        set(Signal.REVERSED_VOTES, relations.votes(relation -> relation.placeOf(phrase.reversed()) >= 0));
        set(
                Signal.HEAD_VOTES,
                relations.votes(relation -> relation.placeOf(phrase) < 0
                        && relation.same().stream()
                                .anyMatch(each -> each.phrase().head().equals(phrase.head()))));
    }

    private double kindsFit(Entry relation) {
        return Math.sqrt(
                property.kinds().subjectFit(relation) * property.kinds().objectFit(relation));
    }

    /** Returns the paper's score. */
    private float readEmbedding(Phrase phrase) {
        Halves halves = embedding.of(phrase);
        float use = MathEx.dot(propertyVector.use(), halves.use());
        float meaning = MathEx.dot(propertyVector.meaning(), halves.meaning());
        set(Signal.USE_COSINE, Math.max(0, use));
        if (meaning > 0) {
            set(Signal.MEANING_COSINE, meaning);
            set(
                    Signal.MEANING_DIRECTION,
                    meaning
                            - MathEx.dot(
                                    propertyVector.meaning(),
                                    embedding.of(phrase.reversed()).meaning()));
        }
        return use * propertyVector.useLength() * halves.useLength()
                + meaning * propertyVector.meaningLength() * halves.meaningLength();
    }

    private void readName(Phrase phrase, PhraseFacts facts, double attested) {
        NamePhrase named = namePhrases.get(phrase);
        set(Signal.NAMELESS, namePhrases.isEmpty());
        set(Signal.FROM_ALIAS, aliasPhrases.contains(phrase));
        if (named != null) {
            Rule rule = named.rule();
            set(Signal.HAVE_NAME, rule == Rule.HAVE_NOUN);
            set(Signal.NAME_VERB, rule == Rule.AGENT_VERB || rule == Rule.EVENT_VERB);
            set(Signal.INDIRECT_NAME, rule == Rule.COMMENT || rule == Rule.IRI_NAME || rule == Rule.INVERSE_NAME);
            set(Signal.RARE_NAME, evidence.thesaurus().rarity(facts.lemmas().get(0)) / 8);
            set(Signal.IN_DICTIONARY, WordNet.get().has(phrase.head(), PartOfSpeech.NOUN));
            set(Signal.FROM_NAME, true);
            set(Signal.NAME_PRIOR, named.prior());
            set(Signal.LITERAL_NAME, named.rule().isLiteral() ? named.prior() : 0);
            set(Signal.BEST_NAME, named.equals(property.namePhrases().get(0)));
            set(Signal.NAME_WITH_TEXT, textSeen);
            set(Signal.NAME_ATTESTED, attested);
            // "season of" for "player season" has lost what the name was about, unless the text bears it out.
            set(Signal.BARE_HEAD, rule == Rule.HEAD_NOUN ? 1 - attested : 0);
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
        set(Signal.TOP_SHARE, Math.sqrt(uses.share(uses.phrases().get(0))));
        set(Signal.LEMMA_SHARE, Math.sqrt(uses.share(facts.lemmas().get(0))));

        set(Signal.DIRECTION, (use.count() - reversed) / (use.count() + reversed + 2.0));
        if (use.count() > 0) {
            set(Signal.ATTESTED, true);
            set(Signal.USES, logScaled(use.attributed(), 1000));
            set(Signal.PAIRS_COVERED, Math.min(1, Math.sqrt(use.attributed() / (property.triples() + 10.0))));
            set(Signal.CLASSES_COVERED, uses.classCoverage(phrase));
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

        String main = facts.lemmas().get(0);
        set(Signal.SUBJECT_NOUN, forward && phrase.frame() == Frame.NOUN_PP ? subjectNouns.getOrDefault(main, 0.0) : 0);
        set(Signal.OBJECT_NOUN, objectNouns.getOrDefault(main, 0.0));
        set(Signal.SUBJECTS_ALIKE, subjectsAlike);
        set(Signal.COMPOUND, facts.lemmas().size() > 1);
        set(Signal.CORPUS_USES, logScaled(facts.corpusCount(), 10_000));
        set(Signal.USUAL_MARKER, Math.sqrt(facts.markerShare()));
        set(Signal.DATATYPE, property.datatype());
        ValueKind takesIt = phrase.marker().equals("on") ? ValueKind.DATE : ValueKind.YEAR;
        if (forward && List.of("on", "in").contains(phrase.marker())) {
            set(Signal.TIME_PREPOSITION, property.kinds().values().getOrDefault(takesIt, 0.0));
        }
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

    /** A count on a log scale that reaches 1 at {@code many}, and stays there however large the corpus. */
    static double logScaled(double count, double many) {
        return Math.min(1, Math.log1p(count) / Math.log1p(many));
    }

    private void set(Signal signal, double value) {
        values[signal.ordinal()] = (float) value;
    }

    private void set(Signal signal, boolean value) {
        set(signal, value ? 1 : 0);
    }
}
