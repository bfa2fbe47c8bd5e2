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

/** Finds the properties that a free phrase may mean, by its likeness to the phrases that they have. */
public final class Interpreter {

    private static final double LEAST_SENSE_SCORE = 0.01;
    private static final double LEAST_LIKENESS = 0.15;
    /** What a property's other matching phrases add to its best, as a share of their own scores. */
    private static final double FURTHER_MATCH = 0.25;
    /** What is left of a score when the values are not what a "when" or "where" asks for. */
    private static final double WRONG_ANSWER = 0.3;

    private static final int DEFAULT_MOST = 10;
    private static final double DEFAULT_LEAST_SCORE = 0.15;
    private static final double DEFAULT_LEAST_SHARE_OF_BEST = 0.5;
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
        Map<Phrase, CanonicalPhrase> gists = new HashMap<>();
        for (Node property : lexicon.properties()) {
            List<Sense> senses = lexicon.lexicalise(property, PhraseRequest.best(PhraseBook.LEADING));
            int mentions = senses.stream()
                    .mapToInt(sense -> sense.evidence().frequency())
                    .sum();
            for (Sense sense : senses) {
                if (sense.score() >= LEAST_SENSE_SCORE) {
                    add(new Known(
                            property,
                            gists.computeIfAbsent(sense.phrase(), CanonicalPhrase::of),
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
        double least = Math.max(DEFAULT_LEAST_SCORE, readings.get(0).score() * DEFAULT_LEAST_SHARE_OF_BEST);
        return readings.stream()
                .filter(reading -> reading.score() >= least)
                .limit(DEFAULT_MOST)
                .toList();
    }

    /**
     * A phrase can mean a property without being the best way to say it, hence the root. Of two properties with the
     * same phrase, the one that texts speak of is more likely meant.
     */
    private static double weight(Sense sense, int mentions) {
        return Math.sqrt(sense.score()) * (1 - 0.3 / (1 + Math.log1p(mentions) / 2));
    }

    private void add(Known known) {
        String head = known.gist().head();
        heads.computeIfAbsent(HeadSimilarity.key(head), key -> new Head(vectors.of(head), new ArrayList<>()))
                .uses()
                .add(known);
    }

    private List<Reading> readings(Question question) {
        CanonicalPhrase asked = CanonicalPhrase.of(question.phrase());
        HeadSimilarity likeness = new HeadSimilarity(asked, vectors);
        Map<Way, List<Double>> matches = new HashMap<>();
        heads.forEach((key, head) -> {
            double alike = likeness.to(key, head.vector());
            for (Known known : alike < LEAST_LIKENESS ? List.<Known>of() : head.uses()) {
                Direction direction =
                        known.gist().direction() == asked.direction() ? Direction.FORWARD : Direction.INVERSE;
                matches.computeIfAbsent(new Way(known.property(), direction), way -> new ArrayList<>())
                        .add(alike * fit(question, asked, known.gist()) * known.weight());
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

    private Reading reading(Way way, List<Double> matches, Question question) {
        List<Double> best =
                matches.stream().sorted(Comparator.reverseOrder()).limit(3).toList();
        double doubt = 1 - best.get(0);
        for (double further : best.subList(1, best.size())) {
            doubt *= 1 - FURTHER_MATCH * further;
        }
        boolean answers = question.answer() == Question.Answer.ANYTHING
                || Ontology.of(snapshot).isDatatypeProperty(way.property())
                        != (question.answer() == Question.Answer.PLACE);
        return new Reading(way.property(), (1 - doubt) * (answers ? 1 : WRONG_ANSWER), way.direction());
    }

    private record Head(Optional<float[]> vector, List<Known> uses) {}

    private record Known(Node property, CanonicalPhrase gist, double weight) {}

    private record Way(Node property, Direction direction) {
        Rejection saidAs(CanonicalPhrase asked) {
            Direction said = direction == Direction.FORWARD
                    ? asked.direction()
                    : asked.direction().reversed();
            return new Rejection(property, new CanonicalPhrase(asked.head(), asked.form(), asked.marker(), said));
        }
    }

    /** A phrase that a person rejected must not come back through its likeness to another. */
    private record Rejection(Node property, CanonicalPhrase gist) {
        static Rejection of(Decision decision) {
            return new Rejection(decision.property(), CanonicalPhrase.of(decision.phrase()));
        }
    }
}
