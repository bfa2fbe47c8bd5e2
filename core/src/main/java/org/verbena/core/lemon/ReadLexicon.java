package org.verbena.core.lemon;

import java.util.List;
import org.verbena.core.lexicon.Sense;

/**
 * What a lexicon file holds.
 *
 * @param senses each property's best first, with a score of 1 where the file gives none
 */
public record ReadLexicon(List<Sense> senses, List<Skipped> skipped) {
    /** A sense or row that could not be used, and how to find it in the file. */
    public record Skipped(Reason reason, String what) {}

    /** Why something could not be used. */
    public enum Reason {
        CLASS("the entry is for a class, whose noun comes from its name"),
        NO_ARGUMENTS("the sense does not say which arguments are the property's subject and object"),
        NO_FRAME("no frame holds both of the sense's arguments, so the direction is unknown"),
        OTHER_FRAME("the frame is not a verb, noun or adjective with two arguments"),
        NO_MARKER("the preposition is missing, or there are several"),
        NO_FORM("there is no English canonical form"),
        COMPOUND("the sense is made of several properties"),
        NO_PROPERTY("the property is not a full IRI outside RDF, RDFS and OWL"),
        NO_PHRASE("the phrase is empty, too long or holds damaged characters"),
        NO_DIRECTION("the direction is not 'forward' or 'inverse'"),
        TOO_FEW_COLUMNS("the row is not a property, a phrase and a direction in three columns");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }
    }
}
