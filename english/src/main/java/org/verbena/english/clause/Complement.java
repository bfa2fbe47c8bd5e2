package org.verbena.english.clause;

/** A part of a predicate that is neither its verb nor its object. A {@link NounPhrase} stands before the object. */
public sealed interface Complement
        permits NounPhrase,
                Complement.Adjective,
                Complement.Dimension,
                Complement.Unit,
                Complement.Role,
                Complement.Apposition,
                Complement.Remark {
    /** An adjective or participle before the object: "is <i>located</i> in Ulm". */
    record Adjective(String words) implements Complement {}

    /** An adjective after its measure: "is 5 m <i>long</i>". */
    record Dimension(String adjective) implements Complement {}

    /** A plural noun after its count: "has 320 <i>pages</i>". */
    record Unit(String noun) implements Complement {}

    /** What the object serves as: "uses a dialect <i>as a language</i>". */
    record Role(NounPhrase noun) implements Complement {}

    /** A noun that says what the object is: "lies in <i>the time zone</i> UTC". */
    record Apposition(String noun) implements Complement {}

    /** What a property's label has in brackets: "is directed by Ann <i>(acting)</i>". */
    record Remark(String words) implements Complement {}
}
