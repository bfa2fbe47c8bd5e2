package org.verbena.core.paragraph;

import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.verbena.core.text.Statement;
import org.verbena.english.clause.Clause;
import org.verbena.english.clause.NounPhrase;
import org.verbena.english.clause.Slot;

/** A triple with the way it is said, which knows its sense. */
public record Fact(Triple triple, Statement statement) {
    /** A fact as seen from one of its ends. */
    record Role(Fact fact, Slot slot) {
        /** What is at the other end. */
        Node value() {
            return fact.node(slot.other());
        }

        NounPhrase words() {
            return fact.words(slot);
        }

        NounPhrase valueWords() {
            return fact.words(slot.other());
        }
    }

    Clause clause() {
        return statement.clause();
    }

    Node node(Slot slot) {
        return slot == Slot.SUBJECT ? triple.getSubject() : triple.getObject();
    }

    NounPhrase words(Slot slot) {
        Clause clause = clause();
        return (clause.subject().slot() == slot ? clause.subject() : clause.object()).nounPhrase();
    }
}
