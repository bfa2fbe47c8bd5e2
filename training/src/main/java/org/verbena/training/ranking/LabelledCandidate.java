package org.verbena.training.ranking;

/** A candidate, and whether a gold lexicon or a person holds it to be right. */
public record LabelledCandidate(Signals signals, boolean right) {}
