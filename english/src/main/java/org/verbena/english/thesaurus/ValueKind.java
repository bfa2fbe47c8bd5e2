package org.verbena.english.thesaurus;

/** The kinds of literal that a relation's object may be. */
public enum ValueKind {
    DATE,
    YEAR,
    COUNT,
    MEASURE,
    MONEY,
    NUMBER,
    TEXT,
    BOOLEAN
}
