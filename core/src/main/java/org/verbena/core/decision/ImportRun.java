package org.verbena.core.decision;

/**
 * The import that some decisions came from.
 *
 * @param number higher for a later import
 * @param source what the user calls its files
 */
public record ImportRun(long number, String source) {}
