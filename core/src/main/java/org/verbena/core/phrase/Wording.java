package org.verbena.core.phrase;

/** A phrase with the tense and article that it is said in. */
public record Wording(Phrase phrase, Usage usage) {}
