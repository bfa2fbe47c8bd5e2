package org.verbena.exploration.wording;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.jspecify.annotations.Nullable;
import org.verbena.core.lexicon.Sense;
import org.verbena.core.text.Statement;
import org.verbena.core.text.Verbaliser;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Templates;
import org.verbena.exploration.reasoning.QueryVocabulary;
import org.verbena.exploration.wording.EdgeClause.Detail;
import org.verbena.ontology.Ontology;
import org.verbena.store.dataset.Snapshot;

/**
 * Shares out phrases among the properties, so that no two of them read alike in a query. Where several have the same
 * phrase, one that a person accepted wins, and then the one that the data uses most. The others take their next phrase.
 */
final class RelationPhrases {
    private static final int PHRASES_CONSIDERED = 5;
    private static final int CACHED_USES = 50_000;

    /** A phrase that reads more easily is preferred if it has at least this share of the best one's score. */
    private static final double MIN_SCORE_RATIO = 0.7;

    private final Ontology ontology;
    private final Verbaliser verbaliser;
    private final BiPredicate<Clause, Node> saysTooMuch;
    private final Map<String, Node> owners = new HashMap<>();
    private final Map<Node, Values> kinds = new ConcurrentHashMap<>();
    private final Map<Node, Statement> chosen = new HashMap<>();
    private final Cache<Use, Optional<Clause>> forClasses = Caffeine.newBuilder()
            .maximumSize(CACHED_USES)
            .executor(Runnable::run)
            .build();

    private record Use(Node property, Node subjectClass) {}

    private record Claim(Node property, Statement statement) {}

    private RelationPhrases(Snapshot snapshot, BiPredicate<Clause, Node> saysTooMuch) {
        this.saysTooMuch = saysTooMuch;
        this.ontology = Ontology.of(snapshot);
        this.verbaliser = Verbaliser.of(snapshot);
    }

    /** @param saysTooMuch rules out a clause for a property, unless a person accepted it */
    static RelationPhrases assign(Snapshot snapshot, BiPredicate<Clause, Node> saysTooMuch) {
        QueryVocabulary vocabulary = QueryVocabulary.of(snapshot);
        RelationPhrases phrases = new RelationPhrases(snapshot, saysTooMuch);
        List<List<Claim>> choices = vocabulary.ontology().properties().stream()
                .map(property -> phrases.claims(property, List.of()))
                .toList();
        Comparator<Claim> precedence = Comparator.comparing((Claim claim) -> isAccepted(claim.statement()))
                .thenComparing(claim -> vocabulary.isOffered(claim.property()))
                .thenComparingLong(claim -> vocabulary.use().ownCount(claim.property()))
                .reversed();
        List<Claim> inTurn = IntStream.range(0, PHRASES_CONSIDERED)
                .boxed()
                .flatMap(rank -> choices.stream()
                        .flatMap(claims -> claims.stream().skip(rank).limit(1))
                        .sorted(precedence))
                .toList();
        for (Claim claim : inTurn) {
            if (!phrases.chosen.containsKey(claim.property()) && phrases.take(claim)) {
                phrases.chosen.put(claim.property(), claim.statement());
            }
        }
        // What is left over may suit some class better.
        inTurn.forEach(phrases::take);
        return phrases;
    }

    /** Empty if the property has no phrase, or none that is its own. */
    Optional<Statement> general(Node property) {
        return Optional.ofNullable(chosen.get(property));
    }

    /** The best for a class of the property's own phrases, and of those that a person gave it for that class. */
    Optional<Clause> clause(Node property, @Nullable Node subjectClass) {
        Optional<Clause> general = general(property).map(Statement::clause);
        if (subjectClass == null) {
            return general;
        }
        return forClasses.get(
                new Use(property, subjectClass),
                use -> claims(property, List.of(subjectClass)).stream()
                        .filter(claim -> isAccepted(claim.statement()) ? isFree(claim) : isOwn(claim))
                        .findFirst()
                        .map(claim -> claim.statement().clause())
                        .or(() -> general));
    }

    /** Whether a different property is said as this clause with a class for its object. */
    boolean isTaken(Clause clause, Node property) {
        return !owners.getOrDefault(Realiser.text(Realiser.verbPhrase(clause)) + Values.ENTITY, property)
                .equals(property);
    }

    /** A property's clauses that can stand inside a sentence, those that read easily first. */
    private List<Claim> claims(Node property, List<Node> subjectClasses) {
        List<Statement> best = verbaliser.clauses(property, subjectClasses).stream()
                .flatMap(each -> embeddable(each).stream())
                .filter(each -> isAccepted(each) || !saysTooMuch.test(each.clause(), property))
                .toList();
        return best.stream()
                .sorted(Comparator.comparing((Statement each) -> each.sense() == null)
                        .thenComparing(each ->
                                each.score() < MIN_SCORE_RATIO * best.get(0).score()
                                        || EdgeClause.embedsTarget(each.clause())))
                .limit(PHRASES_CONSIDERED)
                .map(each -> new Claim(property, each))
                .toList();
    }

    private static Optional<Statement> embeddable(Statement statement) {
        Sense sense = statement.sense();
        return sense == null || !statement.clause().isVerbatim()
                ? Optional.of(statement)
                : Templates.embeddable(sense.phrase(), sense.usage())
                        .map(clause -> new Statement(clause, sense, statement.score()));
    }

    private static boolean isAccepted(Statement statement) {
        return statement.sense() != null && statement.score() == 1;
    }

    /** Returns false if the words are another property's. */
    private boolean take(Claim claim) {
        boolean free = isFree(claim);
        if (free) {
            readings(claim).forEach(reading -> owners.put(reading, claim.property()));
        }
        return free;
    }

    private boolean isFree(Claim claim) {
        return readings(claim).stream()
                .map(owners::get)
                .allMatch(owner -> owner == null || owner.equals(claim.property()));
    }

    private boolean isOwn(Claim claim) {
        return readings(claim).stream().map(owners::get).allMatch(claim.property()::equals);
    }

    /** Each way in which a clause can come out. "Born in" may serve twice, since a place does not read like a year. */
    private List<String> readings(Claim claim) {
        Clause clause = claim.statement().clause();
        Values kind = kinds.computeIfAbsent(claim.property(), property -> Values.of(ontology, property));
        // A day turns "in" into "on".
        Clause said =
                kind != Values.ENTITY && clause.preposition().equals("on") ? clause.withPreposition("in") : clause;
        List<String> readings = new ArrayList<>();
        for (Detail detail : Detail.values()) {
            EdgeClause edge = EdgeClause.of(said, null, detail);
            String target = edge.targetNoun() == null ? kind.name() : Realiser.nounPhrase(edge.targetNoun());
            readings.add(Realiser.text(edge.withoutSubject()) + target);
            readings.add(Realiser.text(edge.shortest()) + target);
        }
        return readings;
    }

    /** What a property leads to, as far as a sentence shows that. */
    enum Values {
        ENTITY("something"),
        YEAR("some year"),
        DATE("some date"),
        OTHER("some value");

        private final String unnamed;

        Values(String unnamed) {
            this.unnamed = unnamed;
        }

        static Values of(Ontology ontology, Node property) {
            if (!ontology.isDatatypeProperty(property)) {
                return ENTITY;
            }
            String datatype = ontology.datatype(property).orElse("");
            return datatype.contains("#gYear") ? YEAR : datatype.contains("#date") ? DATE : OTHER;
        }

        /** What a value is called when nothing is said about it. */
        String unnamed() {
            return unnamed;
        }
    }
}
