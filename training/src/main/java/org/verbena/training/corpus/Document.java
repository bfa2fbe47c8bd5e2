package org.verbena.training.corpus;

/**
 * A piece of English text.
 *
 * @param entity the IRI of the entity it is about; empty if unknown
 * @param title its title, which may name that entity; empty if it has none
 * @param source what an attestation cites: an IRI, or a file's name without its folder
 */
public record Document(String entity, String title, String source, String text) {}
