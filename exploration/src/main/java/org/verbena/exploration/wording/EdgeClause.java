package org.verbena.exploration.wording;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.verbena.english.Words;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.Complement;
import org.verbena.english.clause.Noun;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.NounPhrase.Determiner;
import org.verbena.english.clause.NounPhrase.GrammaticalNumber;
import org.verbena.english.clause.Piece;
import org.verbena.english.clause.Realiser;
import org.verbena.english.clause.Realiser.RelativePronoun;
import org.verbena.english.clause.Slot;
import org.verbena.english.clause.VerbGroup;

/**
 * The clause for an edge of a query, adapted to the nodes at its ends. The edge's source fills {@link Slot#SUBJECT} and
 * its target {@link Slot#OBJECT}.
 *
 * @param reducible the clause to use where the pronoun and copula are left out; null if they cannot be
 * @param targetNoun what the target is called, where the phrase itself names it: "that has a birth place"
 */
record EdgeClause(
        Clause clause, @Nullable Clause reducible, @Nullable NounPhrase targetNoun) {

    /** How much is said of the target. */
    enum Detail {
        ANY,
        CONCEPT,
        VALUE
    }

    /** @param source the noun that the clause follows, if the clause is the only thing said of it */
    static EdgeClause of(Clause clause, @Nullable Noun source, Detail target) {
        EdgeClause adapted = adapted(clause, source, target);
        return clause.complement(Complement.Remark.class)
                .map(remark -> adapted.map(each -> each.complements().contains(remark) ? each : each.plus(remark)))
                .orElse(adapted);
    }

    private static EdgeClause adapted(Clause clause, @Nullable Noun source, Detail target) {
        if (clause.isForward()) {
            return withOwnNoun(clause, target).orElseGet(() -> new EdgeClause(clause, reducible(clause, source), null));
        }
        return clause.predicateNoun()
                .filter(role -> clause.isPossessive() && target == Detail.ANY)
                .map(role -> having(Noun.ofRole(role.words())))
                .orElseGet(() -> new EdgeClause(clause, null, null));
    }

    /** Whether the target stands in the middle of the clause, which is hard to read once it has clauses of its own. */
    static boolean embedsTarget(Clause clause) {
        return clause.isForward()
                ? clause.complement(Complement.Dimension.class).isPresent()
                : !clause.isPossessive();
    }

    /** Whether words of a forward clause follow the target, as in "uses a dialect as a language". */
    boolean goesOnAfterTarget() {
        List<Piece> pieces = withoutSubject();
        return clause.isForward() && pieces.get(pieces.size() - 1).slot() != Slot.OBJECT;
    }

    /** The same with a change made to both forms of the clause. */
    EdgeClause map(UnaryOperator<Clause> change) {
        return new EdgeClause(change.apply(clause), reducible == null ? null : change.apply(reducible), targetNoun);
    }

    /** Whether this is "has" and a noun, so that several can share the verb: "has a name, a price and a maker". */
    boolean isHasNoun() {
        return targetNoun != null
                && clause.verb().equals(VerbGroup.HAS)
                && clause.complements().isEmpty();
    }

    /** A relative clause on the source. An inverse clause brings its own pronoun: "whose", "in which". */
    List<Piece> relative(RelativePronoun pronoun) {
        return clause.isForward() ? Realiser.subjectRelative(clause, pronoun) : withoutSubject();
    }

    /** The relative clause as it follows another, whose "who" or "that" still holds. */
    List<Piece> withoutSubject() {
        if (clause.isForward()) {
            return Realiser.verbPhrase(clause);
        }
        return clause.isPossessive()
                ? Realiser.possessiveRelative(clause)
                : Realiser.objectRelative(clause, RelativePronoun.THAT);
    }

    /** The reduced relative if there is one: "sold by a dealer", but "has a maker". */
    List<Piece> shortest() {
        return reducible == null ? withoutSubject() : Realiser.reducedRelative(reducible);
    }

    private static @Nullable Clause reducible(Clause clause, @Nullable Noun source) {
        if (clause.isReducible()) {
            return clause;
        }
        // "a short review of", and not "a short review that is a review of".
        boolean repeatsSource = source != null
                && !clause.preposition().isEmpty()
                && clause.predicateNoun()
                        .filter(noun -> noun.determiner() == Determiner.INDEFINITE
                                && noun.words().equals(Words.last(Words.split(source.text()))))
                        .isPresent();
        return repeatsSource ? clause.withComplements() : null;
    }

    /** "has a population of", "has … pages" and "meets the standard" expect a value, and are reworded for a class. */
    private static Optional<EdgeClause> withOwnNoun(Clause clause, Detail target) {
        boolean any = target == Detail.ANY;
        Optional<NounPhrase> noun = clause.complement(NounPhrase.class);
        if (any && clause.verb().isPlain("have") && clause.preposition().equals("of")) {
            return noun.map(quantity -> having(Noun.ofRole(quantity.words())));
        }
        if (!clause.preposition().isEmpty() || clause.predicateNoun().isPresent() || target == Detail.VALUE) {
            return Optional.empty();
        }
        Determiner ofUnit = any ? Determiner.SOME : Determiner.NONE;
        return clause.complement(Complement.Unit.class)
                .map(unit -> new NounPhrase(ofUnit, unit.noun(), GrammaticalNumber.PLURAL))
                .or(() -> noun.filter(role -> role.determiner() == Determiner.DEFINITE)
                        .map(role -> Noun.ofRole(role.words()).indefinite()))
                .map(role -> any ? naming(clause, role) : withRole(clause, role));
    }

    /** "uses the language" becomes "uses a dialect as a language". */
    private static EdgeClause withRole(Clause clause, NounPhrase role) {
        return new EdgeClause(clause.withComplements(new Complement.Role(role)), null, null);
    }

    private static EdgeClause having(Noun noun) {
        return naming(Clause.of(VerbGroup.HAS), noun.indefinite());
    }

    private static EdgeClause naming(Clause clause, NounPhrase target) {
        return new EdgeClause(clause.withComplements(), null, target);
    }
}
