package org.verbena.exploration.tree;

import java.util.regex.Pattern;

/** Which IRIs SPARQL can spell. Real data holds others, with quotes or spaces in them. */
public final class Iris {
    private static final Pattern WRITABLE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:[^<>\"{}|^`\\\\\\x00-\\x20]*");

    private Iris() {}

    public static boolean isWritable(String iri) {
        return WRITABLE.matcher(iri).matches();
    }
}
