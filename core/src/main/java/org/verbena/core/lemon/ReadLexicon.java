package org.verbena.core.lemon;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.verbena.core.decision.Decision;
import org.verbena.core.decision.TermKind;

/**
 * What a lexicon file holds.
 *
 * @param proposals in the order of a table's rows; from RDF, each term's best first
 * @param ignoredColumns each with the line where it first holds something
 * @param incomplete the properties of which a table's row could not be used
 */
public record ReadLexicon(
        String name,
        List<Proposal> proposals,
        List<Skipped> skipped,
        List<String> ignoredColumns,
        Set<Node> incomplete) {
    /**
     * A decision that a row or a sense asks for.
     *
     * @param score with the digits that the file gives; empty if it gives none, or gives a verdict
     * @param place how to find it in the file: a line, or an entry's written form
     * @param ordered whether its position among the others is meant, as that of a row is
     */
    public record Proposal(
            TermKind kind, Decision decision, Optional<BigDecimal> score, String place, boolean ordered) {
        public Proposal with(Decision other) {
            return new Proposal(kind, other, score, place, ordered);
        }

        public Proposal at(String other) {
            return new Proposal(kind, decision, score, other, ordered);
        }

        public double scoreOrOne() {
            return score.map(BigDecimal::doubleValue).orElse(1.0);
        }
    }

    /** A file, sense or row that could not be used, and how to find it. */
    public record Skipped(Reason reason, String what) {}

    /** Why something could not be used. */
    public enum Reason {
        UNREADABLE("the file cannot be read"),
        NO_LEXICON("the file holds no lemon entry with a sense, and no row with a phrase"),
        NO_ENTRY("the sense belongs to no entry"),
        NO_FORM("the entry has no canonical form"),
        NOT_ENGLISH("the entry is not in English"),
        COMPOUND("the sense is made of several properties"),
        NO_REFERENCE("the sense refers to nothing"),
        ANONYMOUS("the sense refers to a class or property that has no IRI"),
        NOT_A_NOUN("the entry is for a class, and is not a noun"),
        NO_ARGUMENTS("the sense does not say which arguments are the property's subject and object"),
        NO_FRAME("the entry has no frame, so the direction is unknown"),
        FOREIGN_ARGUMENTS("no frame of the entry holds both of the sense's arguments"),
        THIRD_ARGUMENT("the frame needs a third argument"),
        OTHER_FRAME("the sense's arguments are not a frame's subject and its object or complement"),
        NO_MARKER("the preposition is missing, or has no English form"),
        SEVERAL_MARKERS("the argument has several prepositions"),
        OTHER_CONDITION("the sense has a condition that is not a class or a union of classes"),
        NO_IRI("the property or class is not a full IRI"),
        BUILT_IN("the term belongs to RDF, RDFS, OWL or XSD"),
        NO_PHRASE("the phrase has no words"),
        TOO_LONG("the phrase has more than " + Decision.LONGEST_PHRASE + " characters"),
        DAMAGED("the phrase holds control or damaged characters"),
        NO_SLOTS("a template needs both {s} and {o}"),
        NOT_UNDERSTOOD("the words would not come back as they are; write them as a sentence with {s} and {o}"),
        NO_DIRECTION("the direction is not 'forward' or 'inverse'"),
        NO_SCORE("the score is not a number from 0 to 1"),
        NO_VERDICT("the verdict is not 'accepted' or 'rejected'"),
        OTHER_FIT("the phrase is marked as narrower or broader than its property, and has no verdict"),
        TOO_FEW_COLUMNS("the row is not a property, a phrase and a direction in three columns"),
        REPEATED("another row or sense has the same phrase with another verdict, wording or condition");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }
    }
}
