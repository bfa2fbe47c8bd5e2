package org.verbena.exploration;

import java.util.Arrays;
import java.util.Locale;
import org.verbena.store.VerbenaException;

/** What judges the candidates that the axioms allow. */
public enum Filter {
    /** Axioms, instances, and DISCOMP and DRCOMP, as {@code lex:compatible} combines them. */
    LEARNED,
    /** The baseline: the cosine of the two names. */
    COSINE,
    NONE;

    public static Filter named(String name) {
        return Arrays.stream(values())
                .filter(filter -> filter.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new VerbenaException("The filter must be learned, cosine or none."));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
