package org.verbena.core.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Curation;
import org.verbena.core.decision.Decision;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.vectors.WordVectors;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;
import org.verbena.store.dataset.UserData;

/** Finds the properties that a free phrase may mean, by its similarity to the phrases that they have. */
public final class Interpreter {
    private static final double MIN_SENSE_SCORE = 0.01;
    private static final double MIN_SIMILARITY = 0.15;
    /** A property's second and third matching phrases count for this share of their scores. */
    private static final double EXTRA_MATCH_WEIGHT = 0.25;
    /** Multiplies the score of a property whose values are not what a "when" or "where" asks for. */
    private static final double ANSWER_TYPE_PENALTY = 0.3;

    private static final int DEFAULT_LIMIT = 10;
    private static final double DEFAULT_MIN_SCORE = 0.15;
    private static final double DEFAULT_MIN_SHARE_OF_BEST = 0.5;
    private static final Comparator<Reading> BEST_FIRST = Comparator.comparingDouble(Reading::score)
            .reversed()
            .thenComparing(Reading::property, UserData.NODE_ORDER)
            .thenComparing(Reading::direction);

    private final Snapshot snapshot;
    private final WordVectors vectors;
    private final Map<String, Head> heads = new LinkedHashMap<>();
    private final Set<Rejection> rejections;

    private Interpreter(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.vectors = snapshot.models().get(WordVectors.KIND);
        this.rejections = Curation.of(snapshot).all().stream()
                .filter(decision -> decision.verdict() == Decision.Verdict.REJECTED)
                .map(Rejection::of)
                .collect(Collectors.toSet());
        Lexicon lexicon = Lexicon.of(snapshot);
        Map<Phrase, CanonicalPhrase> canonicalForms = new HashMap<>();
        for (Node property : lexicon.properties()) {
            List<Sense> senses = lexicon.lexicalise(property, PhraseRequest.best(PhraseBook.LEADING));
            int mentions = senses.stream()
                    .mapToInt(sense -> sense.evidence().frequency())
                    .sum();
            for (Sense sense : senses) {
                if (sense.score() >= MIN_SENSE_SCORE) {
                    add(new IndexedSense(
                            property,
                            canonicalForms.computeIfAbsent(sense.phrase(), CanonicalPhrase::of),
                            weight(sense, mentions)));
                }
            }
        }
    }

    public static Interpreter of(Snapshot snapshot) {
        return snapshot.derived(Interpreter.class, Interpreter::new);
    }

    /** One reading for each property, best first: the best so many, or without a limit those that stand out. */
    public List<Reading> interpret(String text, OptionalInt limit) {
        List<Reading> readings = Question.parse(text).map(this::readings).orElse(List.of());
        if (limit.isPresent() || readings.isEmpty()) {
            return readings.stream().limit(limit.orElse(0)).toList();
        }
        double threshold = Math.max(DEFAULT_MIN_SCORE, readings.get(0).score() * DEFAULT_MIN_SHARE_OF_BEST);
        return readings.stream()
                .filter(reading -> reading.score() >= threshold)
                .limit(DEFAULT_LIMIT)
                .toList();
    }

    /**
     * The square root softens the score, since a phrase can mean a property without being the best way to say it. Of
     * two properties with the same phrase, the one with more mentions in the text is more likely meant.
     */
    private static double weight(Sense sense, int mentions) {
        return Math.sqrt(sense.score()) * (1 - 0.3 / (1 + Math.log1p(mentions) / 2));
    }

    private void add(IndexedSense known) {
        String head = known.phrase().head();
        heads.computeIfAbsent(HeadSimilarity.key(head), key -> new Head(vectors.of(head), new ArrayList<>()))
                .uses()
                .add(known);
    }

    private List<Reading> readings(Question question) {
        CanonicalPhrase asked = CanonicalPhrase.of(question.phrase());
        HeadSimilarity similarity = new HeadSimilarity(asked, vectors);
        Map<DirectedProperty, List<Double>> matches = new HashMap<>();
        heads.forEach((key, head) -> {
            double headScore = similarity.to(key, head.vector());
            for (IndexedSense known : headScore < MIN_SIMILARITY ? List.<IndexedSense>of() : head.uses()) {
                Direction direction =
                        known.phrase().direction() == asked.direction() ? Direction.FORWARD : Direction.INVERSE;
                matches.computeIfAbsent(new DirectedProperty(known.property(), direction), each -> new ArrayList<>())
                        .add(headScore * fit(question, asked, known.phrase()) * known.weight());
            }
        });
        Map<Node, Reading> best = new LinkedHashMap<>();
        matches.entrySet().stream()
                .filter(match -> !rejections.contains(match.getKey().saidAs(asked)))
                .map(match -> reading(match.getKey(), match.getValue(), question))
                .sorted(BEST_FIRST)
                .forEach(reading -> best.putIfAbsent(reading.property(), reading));
        return List.copyOf(best.values());
    }

    /** "When" leaves open whether the answer follows "in" or "on". */
    private static double fit(Question question, CanonicalPhrase asked, CanonicalPhrase known) {
        boolean onADay =
                question.answer() == Question.Answer.TIME && known.marker().equals("on");
        return onADay ? 1 : asked.fit(known);
    }

    /** Combines the three best matches by noisy-or. */
    private Reading reading(DirectedProperty directed, List<Double> matches, Question question) {
        List<Double> best =
                matches.stream().sorted(Comparator.reverseOrder()).limit(3).toList();
        double allWrong = 1 - best.get(0);
        for (double further : best.subList(1, best.size())) {
            allWrong *= 1 - EXTRA_MATCH_WEIGHT * further;
        }
        boolean answers = question.answer() == Question.Answer.ANYTHING
                || Ontology.of(snapshot).isDatatypeProperty(directed.property())
                        != (question.answer() == Question.Answer.PLACE);
        return new Reading(
                directed.property(), (1 - allWrong) * (answers ? 1 : ANSWER_TYPE_PENALTY), directed.direction());
    }

    private record Head(Optional<float[]> vector, List<IndexedSense> uses) {}

    private record IndexedSense(Node property, CanonicalPhrase phrase, double weight) {}

    private record DirectedProperty(Node property, Direction direction) {
        Rejection saidAs(CanonicalPhrase asked) {
            Direction said = direction == Direction.FORWARD
                    ? asked.direction()
                    : asked.direction().reversed();
            return new Rejection(property, new CanonicalPhrase(asked.head(), asked.form(), asked.marker(), said));
        }
    }

    /** A phrase that a person rejected must not come back through its similarity to another. */
    private record Rejection(Node property, CanonicalPhrase phrase) {
        static Rejection of(Decision decision) {
            return new Rejection(decision.property(), CanonicalPhrase.of(decision.phrase()));
        }
    }
}
