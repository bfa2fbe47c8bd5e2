package org.verbena.store.loading;

/** What a file or folder is given to a build as. */
public enum InputKind {
    RDF("RDF"),
    TEXT("text"),
    COUNTS("counts"),
    /** A store has one at most, and a new one takes the place of the old. */
    VECTORS("vector"),
    PARAPHRASES("paraphrase"),
    COMPATIBILITY("compatibility");

    private final String label;

    InputKind(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }
}
