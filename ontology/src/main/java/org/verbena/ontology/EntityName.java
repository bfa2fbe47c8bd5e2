package org.verbena.ontology;

/**
 * What an entity is called.
 *
 * @param text the name as a sentence has it, without a bracket that only repeats the entity's kind
 * @param full the name with that bracket
 * @param stated whether the data gives the name; otherwise it was read from the IRI
 */
public record EntityName(String text, String full, boolean stated) {}
