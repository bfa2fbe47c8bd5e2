package org.verbena.english.clause;

/** One end of a property. Either can be the grammatical subject: "{o} is the capital of {s}". */
public enum Slot {
    SUBJECT("{s}"),
    OBJECT("{o}");

    private final String placeholder;

    Slot(String placeholder) {
        this.placeholder = placeholder;
    }

    public Slot other() {
        return this == SUBJECT ? OBJECT : SUBJECT;
    }

    /** What stands for this end in a template. */
    NounPhrase placeholder() {
        return NounPhrase.name(placeholder);
    }
}
