package org.verbena.core.text;

import java.util.List;

/** The ways to say a triple, or why there is none. */
public sealed interface Verbalisation {
    /** Best first; empty only if the triple is {@link Unworded}. */
    List<Statement> statements();

    /** A triple that has at least one sentence. */
    record Worded(List<Statement> statements) implements Verbalisation {
        public Worded {
            statements = List.copyOf(statements);
        }
    }

    /** Why a triple has no sentence. */
    enum Unworded implements Verbalisation {
        UNNAMED_SUBJECT("the subject has no name"),
        UNNAMED_PROPERTY("the property has no name"),
        FOREIGN_PROPERTY("the property has no English name"),
        UNNAMED_OBJECT("the object has no name"),
        EMPTY_VALUE("the value is empty"),
        NO_PHRASE("no phrase that is left for the property suits the value"),
        CLASS_EXPRESSION("it is an axiom with a class expression"),
        /** No loss: the triple that has the list as its object names the members. */
        PART_OF_LIST("the triple only links a list together");

        private final String reason;

        Unworded(String reason) {
            this.reason = reason;
        }

        /** A clause for people to read after "because". */
        public String reason() {
            return reason;
        }

        @Override
        public List<Statement> statements() {
            return List.of();
        }
    }
}
