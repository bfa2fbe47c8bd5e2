package org.verbena.core.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.verbena.english.Nouns;
import org.verbena.english.Words;
import org.verbena.english.phrase.Direction;
import org.verbena.english.phrase.Frame;
import org.verbena.english.phrase.Phrase;
import org.verbena.english.phrase.Usage;
import org.verbena.ontology.Ontology;

/**
 * Rescores a property's candidates for subjects of one class. A narrower phrase that only adds the class, as "village in"
 * does, means the same for them if the text often says it of them.
 */
final class ClassPhrases {
    private static final int MIN_USES = 3;

    /** Pseudo-counts that pull a class's shares towards those of all subjects. */
    private static final double SMOOTHING = 10;

    /** A phrase with the class's own noun, such as "city in", scores 0.5 at this small share of the uses. */
    private static final double OWN_NOUN_MIDPOINT = 0.04;

    private static final Set<String> PLACE_WORDS = Set.of("located", "situated", "based");

    private final Set<String> nouns;
    private final Optional<String> name;
    private final Node evidenceClass;
    private final double usesInClass;
    private final double usesInAll;

    private ClassPhrases(Map<Node, Integer> uses, Node type, Ontology ontology) {
        this.name = ontology.name(type).map(each -> each.toLowerCase(Locale.ROOT));
        this.nouns = ontology.ancestors(type).stream()
                .flatMap(each -> ontology.name(each).stream())
                .map(each -> each.toLowerCase(Locale.ROOT))
                .flatMap(each -> Stream.of(each, Nouns.head(Words.split(each))))
                .collect(Collectors.toSet());
        // A class with too few uses backs off to its nearest ancestor that has enough.
        this.evidenceClass = ontology.ancestors(type).stream()
                .filter(each -> uses.getOrDefault(each, 0) >= MIN_USES)
                .findFirst()
                .orElse(type);
        this.usesInClass = uses.getOrDefault(evidenceClass, 0);
        this.usesInAll = uses.getOrDefault(Ontology.THING, 0);
    }

    static List<Candidate> of(List<Candidate> candidates, Map<Node, Integer> uses, Node type, Ontology ontology) {
        if (!Ontology.isTerm(type) || candidates.isEmpty()) {
            return candidates;
        }
        ClassPhrases phrases = new ClassPhrases(uses, type, ontology);
        List<Candidate> rescored = new ArrayList<>();
        candidates.forEach(candidate -> rescored.add(phrases.rescored(candidate)));
        phrases.nounForPlace(rescored).ifPresent(noun -> {
            Optional<Candidate> known = rescored.stream()
                    .filter(each -> each.sense().phrase().equals(noun.sense().phrase()))
                    .findFirst();
            known.ifPresent(rescored::remove);
            rescored.add(known.map(each -> asSame(each, Math.max(each.score(), noun.score())))
                    .orElse(noun));
        });
        return rescored;
    }

    private Candidate rescored(Candidate candidate) {
        int frequency = candidate.sense().evidence().frequency();
        if (frequency == 0 || usesInClass == 0) {
            return candidate;
        }
        int inClass = candidate.subjectClasses().getOrDefault(evidenceClass, 0);
        double overall = frequency / Math.max(usesInAll, frequency);
        double share = (inClass + SMOOTHING * overall) / (usesInClass + SMOOTHING);
        // The square root mirrors the ranker, whose odds grow more slowly than a phrase's share.
        double odds = candidate.score() / Math.max(1e-9, 1 - candidate.score()) * Math.sqrt(share / overall);
        double score = odds / (1 + odds);
        Phrase phrase = candidate.sense().phrase();
        if (phrase.frame() != Frame.NOUN_PP || phrase.direction() != Direction.FORWARD) {
            return candidate.withScore(score);
        }
        double own = inClass / (usesInClass + SMOOTHING);
        // Text may call a film "a film by" its cameraman only because he also directed it.
        boolean wrong = candidate.sense().fit() == Fit.NONE && candidate.sense().fitScore() > 0.5;
        return !wrong && nouns.contains(phrase.head()) && own >= OWN_NOUN_MIDPOINT
                ? asSame(candidate, Math.max(score, own / (own + OWN_NOUN_MIDPOINT)))
                : candidate.withScore(score);
    }

    private static Candidate asSame(Candidate candidate, double score) {
        return candidate.with(candidate.sense().withScore(score).withFit(Fit.SAME, score));
    }

    /** Where a property is said "located in", a city is a "city in", whether or not the text says so. */
    private Optional<Candidate> nounForPlace(List<Candidate> candidates) {
        return name.flatMap(noun -> candidates.stream()
                .map(Candidate::sense)
                .filter(sense -> sense.fit() == Fit.SAME
                        && PLACE_WORDS.contains(sense.phrase().head())
                        && sense.phrase().direction() == Direction.FORWARD
                        && sense.phrase().marker().equals("in"))
                .max(Comparator.comparingDouble(Sense::score))
                .map(sense -> Candidate.of(new Sense(
                        sense.property(),
                        new Phrase(Frame.NOUN_PP, noun, "in", Direction.FORWARD),
                        new Usage(Usage.Tense.PRESENT, Usage.Article.INDEFINITE),
                        sense.score(),
                        Evidence.NONE))));
    }
}
