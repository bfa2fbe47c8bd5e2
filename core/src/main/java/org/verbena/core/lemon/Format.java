package org.verbena.core.lemon;

import java.util.Locale;

/** The formats of a dump. */
public enum Format {
    TTL("text/turtle", "ttl"),
    NT("application/n-triples", "nt"),
    JSONLD("application/ld+json", "jsonld"),
    RDFXML("application/rdf+xml", "rdf"),
    TSV("text/tab-separated-values", "tsv"),
    CSV("text/csv", "csv");

    private final String mediaType;
    private final String extension;

    Format(String mediaType, String extension) {
        this.mediaType = mediaType;
        this.extension = extension;
    }

    /** The name in {@code --format}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Every format is written in UTF-8. */
    public String mediaType() {
        return mediaType;
    }

    /** Without the dot. */
    public String extension() {
        return extension;
    }
}
